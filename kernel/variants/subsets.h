// The subsets that the Hard level allows: naked pairs, hidden pairs and naked triples.
#pragma once

#include "board.h"

namespace NF_PATH::variants {

class Subsets {
 public:
  Subsets(Board& board, const Group& unit) : board_(board) {
    for (const int cell : unit.cells) {
      if (board.open.has(cell)) cells_.add(cell);
    }
  }

  bool apply() { return cells_.size < 4 || (find_naked(0, 0, 0) && find_hidden_pairs()); }

 private:
  // Adds one more cell to those chosen. `chosen` has a bit for each of their places in the list.
  bool find_naked(int from, u32 chosen, Digits digits) {
    for (int at = from; at < cells_.size; ++at) {
      const Digits joint = digits | board_.candidates(cells_[at]);
      const u32 cells = chosen | 1u << at;
      const int count = count_bits(joint);
      if (count > 3) continue;
      if (count > count_bits(cells)) {
        if (!find_naked(at + 1, cells, joint)) return false;
        continue;
      }
      for (int other = 0; other < cells_.size; ++other) {
        if (!(cells >> other & 1) && !board_.keep(cells_[other], ~joint)) return false;
      }
    }
    return true;
  }

  bool find_hidden_pairs() {
    Digits once = 0, twice = 0, thrice = 0;
    for (const int cell : cells_) {
      thrice |= twice & board_.candidates(cell);
      twice |= once & board_.candidates(cell);
      once |= board_.candidates(cell);
    }
    for (int first = 0; first < cells_.size; ++first) {
      const Digits rare = board_.candidates(cells_[first]) & ~thrice;
      if (is_single(rare)) continue;
      for (int second = first + 1; second < cells_.size; ++second) {
        const Digits pair = rare & board_.candidates(cells_[second]);
        if (is_single(pair)) continue;
        if (!board_.keep(cells_[first], pair) || !board_.keep(cells_[second], pair)) return false;
      }
    }
    return true;
  }

  Board& board_;
  List<u8, kMostSide> cells_;
};

}  // namespace NF_PATH::variants
