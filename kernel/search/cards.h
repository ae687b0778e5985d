// A board as 96 bytes: the form in which a batch's boards are read, written, saved and split.
//
//   byte   0 ... 80                    81 ... 91                  92
//          digits 1 to 8, a bit each   digit 9, a bit for a cell  the cell to guess at
#pragma once

#include "board.h"

namespace NF_PATH {

struct alignas(32) Card {
  static constexpr int kNines = 81, kGuess = 92, kBytes = 96;
  u8 bytes[kBytes];

  // If some byte is not a cell, the card has no solution.
  NF_INLINE void read(const u8* grid, bool text) {
    u32 strays = 0, nines[3];
    NF_UNROLL for (int part = 0; part < 3; ++part) {
      const Bytes cells = load_cells(grid + kPartStart[part], text);
      strays |= lanes_where(cells > u8{9});
      const auto empty = cells == u8{0};
      nines[part] = lanes_where(empty | (cells == u8{9}));
      store_bytes(bytes + kPartStart[part], bit_of_digit(cells) | Bytes(empty));
    }
    nines[2] >>= 64 - kPartStart[2];
    __builtin_memcpy(bytes + kNines, nines, sizeof nines);
    if (strays) *this = Card{};
  }

  // The card must be solved.
  NF_INLINE void write(bool text, u8* grid) const {
    NF_UNROLL for (const int start : kPartStart) {
      store_bytes(grid + start, digit_of_bit(load_bytes(bytes + start)) + u8(text ? '0' : 0));
    }
  }

  // Keeps the lowest digit of the cell to guess at, and leaves the rest to `other`. Of two or more
  // digits the lowest is never 9.
  NF_INLINE void split(Card& other) {
    const int cell = bytes[kGuess];
    const u8 digits = bytes[cell];
    other = *this;
    other.bytes[cell] = without_lowest(digits);
    bytes[cell] = digits & -digits;
    bytes[kNines + cell / 8] &= ~(1 << cell % 8);
  }

  static Card of(const Planes& planes) {
    u8 grid[81];
    write_planes(planes, grid);
    Card card{};
    card.read(grid, false);
    return card;
  }

  static Card of(const Board& board) {
    Card card{};
    for (int cell = 0; cell < 81; ++cell) {
      const u32 digits = board.candidates(Spot::of(cell));
      card.bytes[cell] = digits;
      card.bytes[kNines + cell / 8] |= digits >> 8 << cell % 8;
    }
    return card;
  }

  Board board() const {
    Board board;
    for (int band = 0; band < 3; ++band) {
      const Bytes cells = load_bytes(bytes + 27 * band);
      u32 places[9];
      for (int digit = 0; digit < 8; ++digit) {
        places[digit] = lanes_where((cells & u8(1 << digit)) != u8{0});
      }
      u64 nines;
      __builtin_memcpy(&nines, bytes + kNines + 27 * band / 8, sizeof nines);
      places[8] = nines >> 27 * band % 8;
      for (int lane = 0; lane < 16; ++lane) {
        board.band[band][lane] = insert_guards(places[kDigitOfLane[lane]]);
      }
    }
    return board;
  }

 private:
  // The cells are moved 32 at a time. The last part overlaps, so nothing past cell 81 is touched.
  static constexpr int kPartStart[3] = {0, 32, 49};

  NF_INLINE static Bytes bit_of_digit(Bytes digits) {
    Bytes bits = 0;
    NF_UNROLL for (int digit = 1; digit < 9; ++digit) {
      bits |= Bytes(digits == u8(digit)) & u8(1 << (digit - 1));
    }
    return bits;
  }

  // No bit means 9. Each mask holds the bits whose number lacks one binary place.
  NF_INLINE static Bytes digit_of_bit(Bytes bits) {
    const auto unless = [bits](u8 mask, u8 value) { return Bytes((bits & mask) == u8{0}) & value; };
    return u8{1} + unless(0x55, 1) + unless(0x33, 2) + unless(0x0f, 4) + unless(0xff, 1);
  }
};

}  // namespace NF_PATH
