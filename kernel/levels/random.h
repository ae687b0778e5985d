// Random numbers and symmetries for the recipes. FROZEN: a change would change what seeds give.
#pragma once

#include "../search/vectors.h"

namespace NF_PATH {

// SplitMix64.
class Random {
 public:
  Random(u64 seed, u64 index) : state_(mix(mix(seed + kStep) + index)) {}

  u32 below(u32 bound) { return (mix(state_ += kStep) >> 32) * bound >> 32; }

 private:
  static constexpr u64 kStep = 0x9e3779b97f4a7c15;

  static u64 mix(u64 bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }

  u64 state_;
};

// The cells that a symmetry carries into each other.
struct Orbit {
  u8 cells[4];
  int size = 0;

  Orbit(int cell, int symmetry, int side = 9) {
    int next = cell;
    do {
      cells[size++] = next;
      next = image(next, symmetry, side);
    } while (next != cell);
  }

  static int image(int cell, int symmetry, int side) {
    const int row = cell / side, column = cell % side, last = side - 1;
    if (symmetry == NF_HALF_TURN) return side * (last - row) + last - column;
    if (symmetry == NF_QUARTER_TURN) return side * column + last - row;
    if (symmetry == NF_MIRROR) return side * row + last - column;
    if (symmetry == NF_DIAGONAL) return side * column + row;
    return cell;
  }

  const u8* begin() const { return cells; }
  const u8* end() const { return cells + size; }
};

}  // namespace NF_PATH
