// Depth-first search of one grid, a solution at a time.
#pragma once

#include "branching.h"
#include "prober.h"

namespace NF_PATH {

enum class Order { kFastest, kRows };

class Walk {
 public:
  NF_INLINE void start(const Board& board, Order order = Order::kFastest) {
    untried_[0] = board;
    depth_ = 1;
    order_ = order;
  }

  // The next solution, valid until the next call; null when there are no more.
  [[gnu::noinline]] const Board* next() {
    for (int patience = kPatience; depth_ > 0;) {
      if (patience <= 0) {
        drop_impossible();
        patience = kPatience;
        continue;
      }
      Board& board = untried_[depth_ - 1];
      if (!board.settle()) {
        --depth_;
        --patience;
        continue;
      }
      const Undecided cells = Undecided::of(board);
      if (cells.none()) return &untried_[--depth_];
      const Spot spot =
          order_ == Order::kRows ? cells.first_in_row_order() : cells.most_connected();
      const int digit = lowest_bit(board.candidates(spot));
      Board& guess = untried_[depth_++] = board;
      guess.place(spot, digit);
      board.remove(spot, digit);
    }
    return nullptr;
  }

 private:
  // Dead ends in a row before the prober is called; more than nearly any proper puzzle needs.
  static constexpr int kPatience = 1000;

  [[gnu::noinline]] void drop_impossible() {
    Prober prober;
    while (depth_ > 0 && !prober.is_solvable(untried_[depth_ - 1])) --depth_;
  }

  // Each entry has one more cell decided than the one below it.
  Board untried_[82];
  int depth_;
  Order order_;
};

// The number of solutions, up to `limit`. Unless `first` is null it gets the first one met.
NF_INLINE int count_solutions(const Board& board, int limit, Planes* first = nullptr,
                              Order order = Order::kFastest) {
  Walk walk;
  walk.start(board, order);
  int count = 0;
  for (const Board* solved; count < limit && (solved = walk.next()); ++count) {
    if (first && count == 0) *first = solved->solution();
  }
  return count;
}

}  // namespace NF_PATH
