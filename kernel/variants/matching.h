// Every naked and hidden subset of a unit at once.
//
// Pair each open cell with a digit of its own. A cell can take another of its candidates only if
// the cell that loses that digit can take another in turn, and so on round to the digit that was
// freed. Candidates that lie on no such cycle are false.
#pragma once

#include "board.h"

namespace NF_PATH::variants {

class Matching {
 public:
  // Strikes the candidates that no filling of the unit uses.
  static bool filter(Board& board, const Group& unit) {
    Matching matching;
    List<u8, kMostSide> cells;
    for (const int cell : unit.cells) {
      matching.candidates_[cells.size] = board.candidates(cell);
      cells[cells.size] = cell;
      cells.size += board.candidates(cell) != 0;
    }
    if (cells.size < 4) return true;  // Singles find everything in so few cells.
    for (int index = 0; index < cells.size; ++index) {
      Digits visited = 0;
      if (!matching.pair_up(index, visited)) return false;
    }
    Digits reach[kMostSide];
    for (const int digit : Each{matching.taken_}) {
      reach[digit] = matching.candidates_[matching.owner_[digit]];
    }
    for (Digits left = matching.taken_; left;) {
      const Digits cycle = cycle_through(lowest_bit(left), left, reach);
      if (cycle == matching.taken_) break;
      for (const int digit : Each{cycle}) {
        if (!board.keep(cells[matching.owner_[digit]], cycle)) return false;
      }
      left ^= cycle;
    }
    return true;
  }

 private:
  // Finds the cell a digit, moving other cells on to new digits if it must.
  bool pair_up(int index, Digits& visited) {
    if (const Digits free = candidates_[index] & ~taken_) {
      owner_[lowest_bit(free)] = index;
      taken_ |= free & -free;
      return true;
    }
    while (const Digits untried = candidates_[index] & ~visited) {
      const int digit = lowest_bit(untried);
      visited |= 1u << digit;
      if (!pair_up(owner_[digit], visited)) continue;
      owner_[digit] = index;
      return true;
    }
    return false;
  }

  // The digits among `within` that `start` leads to, and that lead back to it.
  static Digits cycle_through(int start, Digits within, const Digits* reach) {
    Digits onward = 1u << start;
    for (Digits done = 0; const Digits fresh = onward & ~done; done |= fresh) {
      for (const int digit : Each{fresh}) onward |= reach[digit] & within;
    }
    Digits back = 1u << start;
    for (Digits before = 0; before != back;) {
      before = back;
      for (const int digit : Each{onward & ~back})
        back |= Digits{(reach[digit] & back) != 0} << digit;
    }
    return back;
  }

  Digits candidates_[kMostSide + 1];
  u8 owner_[kMostSide];
  Digits taken_ = 0;
};

}  // namespace NF_PATH::variants
