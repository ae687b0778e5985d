// A set of cells in two words.
#pragma once

#include <stdint.h>

namespace ninefold::rating {

struct CellSet {
  uint64_t low, high;

  constexpr void add(int cell) { (cell < 64 ? low : high) |= 1ull << cell % 64; }
  constexpr void remove(int cell) { (cell < 64 ? low : high) &= ~(1ull << cell % 64); }
  constexpr bool has(int cell) const { return (cell < 64 ? low : high) >> cell % 64 & 1; }
  constexpr CellSet operator&(CellSet other) const { return {low & other.low, high & other.high}; }
  constexpr explicit operator bool() const { return low | high; }
  constexpr bool has_several() const {
    return (low && high) || low & (low - 1) || high & (high - 1);
  }
  constexpr int size() const { return __builtin_popcountll(low) + __builtin_popcountll(high); }

  // Removes and returns the first cell.
  constexpr int take() {
    const bool in_high = !low;
    uint64_t& word = in_high ? high : low;
    const int cell = 64 * in_high + __builtin_ctzll(word);
    word &= word - 1;
    return cell;
  }
};

}  // namespace ninefold::rating
