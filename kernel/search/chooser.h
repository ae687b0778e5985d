// Where to guess, on sliced boards. The rule is that of branching.h: of the cells with two
// candidates, or failing that of all, the one with most undecided peers.
#pragma once

#include "sweeper.h"

namespace NF_PATH {

// A small number in each lane, lowest bit first.
template <int kBits>
struct Counts {
  Slice bit[kBits];

  NF_INLINE static Counts sum(const auto& first, const auto& second) {
    Counts total;
    Slice carry = 0;
    NF_UNROLL for (int k = 0; k < kBits; ++k) {
      const Slice a = first.at(k), b = second.at(k);
      total.bit[k] = a ^ b ^ carry;
      carry = (a & b) | (carry & (a ^ b));
    }
    return total;
  }

  NF_INLINE Slice at(int k) const { return k < kBits ? bit[k] : Slice{}; }
};

class Chooser {
 public:
  // Sets the boards' cell to guess at. Lanes `in_row_order` get their first undecided cell.
  [[gnu::noinline]] void choose(Sweeper& boards, Slice in_row_order) {
    rank(boards);
    __builtin_memcpy(choices_, boards.undecided, sizeof choices_);
    for (const auto& merit : merits_) {
      Slice some = 0;
      NF_UNROLL for (int cell = 0; cell < 81; ++cell) some |= choices_[cell] & merit[cell];
      const Slice indifferent = ~some | in_row_order;
      for (int cell = 0; cell < 81; ++cell) choices_[cell] &= merit[cell] | indifferent;
    }
    Slice found = 0, number[8] = {};
    NF_UNROLL for (int cell = 0; cell < 81; ++cell) {
      NF_UNROLL for (int k = 0; k < 8; ++k) {
        if (cell >> k & 1) number[k] |= choices_[cell] & ~found;
      }
      found |= choices_[cell];
    }
    NF_UNROLL for (int k = 0; k < 8; ++k) boards.guess()[k] = number[k];
  }

 private:
  NF_INLINE static Counts<2> count(const Slice* cells, int step) {
    const Slice a = cells[0], b = cells[step], c = cells[2 * step];
    return {{a ^ b ^ c, (a & b) | (c & (a ^ b))}};
  }

  // Counts each cell's undecided peers by triads: its box, and the rest of its row and column.
  NF_INLINE void rank(Sweeper& boards) {
    Counts<2> across[9][3], down[3][9];
    for (int line = 0; line < 9; ++line) {
      NF_UNROLL for (int third = 0; third < 3; ++third) {
        across[line][third] = count(boards.undecided + 9 * line + 3 * third, 1);
        down[third][line] = count(boards.undecided + 27 * third + line, 9);
      }
    }
    for (int box = 0; box < 9; ++box) {
      const int band = box / 3, stack = box % 3;
      const Counts<2>* own = down[band] + 3 * stack;
      const auto in_box = Counts<4>::sum(Counts<3>::sum(own[0], own[1]), own[2]);
      Counts<3> in_column[3];
      NF_UNROLL for (int k = 0; k < 3; ++k) {
        const int column = 3 * stack + k;
        in_column[k] = Counts<3>::sum(down[(band + 1) % 3][column], down[(band + 2) % 3][column]);
      }
      for (int row = 3 * band; row < 3 * band + 3; ++row) {
        const auto in_row =
            Counts<3>::sum(across[row][(stack + 1) % 3], across[row][(stack + 2) % 3]);
        const auto in_band = Counts<4>::sum(in_box, in_row);
        NF_UNROLL for (int k = 0; k < 3; ++k) {
          const int cell = 9 * row + 3 * stack + k;
          const auto peers = Counts<5>::sum(in_band, in_column[k]);
          merits_[0][cell] = ~boards.candidates(cell).thrice;
          NF_UNROLL for (int bit = 0; bit < 5; ++bit) merits_[5 - bit][cell] = peers.bit[bit];
        }
      }
    }
  }

  // What a cell is preferred for, weightiest first: having two candidates, then each bit of the
  // count of its peers.
  Slice merits_[6][81];
  Slice choices_[81];
};

}  // namespace NF_PATH
