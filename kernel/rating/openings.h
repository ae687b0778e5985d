// How many cells a player could fill next by scanning, along a random walk through the puzzle.
#pragma once

#include "board.h"
#include "cell_set.h"

namespace ninefold::rating {

class Walk {
 public:
  explicit Walk(const Board& board) : board_(board) {
    for (int requirement = kCells; requirement < kRequirements; ++requirement) notice(requirement);
  }

  // Fills up to `moves` cells, and returns the sum over them of the hidden singles on offer.
  int run(int moves, uint32_t& random) {
    int total = 0;
    for (; moves && (offered_ || offer_naked_single()); --moves) {
      const int choices = offered_.size();
      total += choices;
      random = random * 1664525 + 1013904223;  // a linear congruential generator
      CellSet rest = offered_;
      for (int skip = int((random >> 16) * choices >> 16); skip; --skip)
        rest = rest.without_first();
      fill(rest.first());
    }
    return total;
  }

 private:
  void notice(int requirement) {
    if (is_single(board_.open[requirement])) offer(*board_.members(requirement));
  }

  void offer(int candidate) {
    offered_.add(candidate / 9);
    choice_[candidate / 9] = uint16_t(candidate);
  }

  // Players turn to naked singles last, and one at a time.
  bool offer_naked_single() {
    for (int cell = 0; cell < kCells && !offered_; ++cell) notice(cell);
    return bool(offered_);
  }

  void fill(int cell) {
    int fallen[32], count = 0;
    board_.strike(choice_[cell]);
    for (Seat seat : kCover.seats[choice_[cell]])
      for (int rival : board_.members(seat.requirement)) board_.strike(fallen[count++] = rival);
    offered_.remove(cell);
    while (count--)
      for (int kind = 1; kind < 4; ++kind) notice(kCover.seats[fallen[count]][kind].requirement);
  }

  Board board_;
  CellSet offered_ = {};
  uint16_t choice_[kCells];
};

}  // namespace ninefold::rating
