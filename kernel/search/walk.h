// Depth-first search of one grid, a solution at a time.
#pragma once

#include "branching.h"
#include "prober.h"

namespace NF_PATH {

class Walk {
 public:
  NF_INLINE void start(const Board& board, Order order = Order::kFastest) {
    untried_[0] = board;
    depth_ = 1;
    order_ = order;
    restore_patience();
  }

  // The next solution, valid until the next call; null when there are no more.
  NF_INLINE const Board* next() {
    restore_patience();
    return next_branch(0);
  }

  // The next branch with at most `undecided` open cells, for the caller to finish. The walk takes
  // it for a dead end, so a caller that finds a solution in it must call `restore_patience`.
  [[gnu::noinline]] const Board* next_branch(int undecided) {
    while (depth_ > 0) {
      if (patience_ <= 0) {
        drop_impossible();
        restore_patience();
        continue;
      }
      Board& board = untried_[depth_ - 1];
      if (!board.settle()) {
        --depth_;
        --patience_;
        continue;
      }
      const Undecided cells = Undecided::of(board);
      if (cells.none() || (undecided && cells.count() <= undecided)) {
        --patience_;
        return &untried_[--depth_];
      }
      const Spot spot = cells.choose(order_);
      const int digit = lowest_bit(board.candidates(spot));
      Board& guess = untried_[depth_++] = board;
      guess.place(spot, digit);
      board.remove(spot, digit);
    }
    return nullptr;
  }

  void restore_patience() { patience_ = kPatience; }

 private:
  // How many dead ends in a row the walk allows before it calls the prober. Hardly any puzzle with
  // one solution meets so many.
  static constexpr int kPatience = 1000;

  // Finds, by halving, the lowest entry from which all the rest are impossible. One proof for them
  // together is much shorter than a proof for each, since they fail for the same reason.
  [[gnu::noinline]] void drop_impossible() {
    Prober prober;
    for (int possible = 0; possible < depth_;) {
      const int from = possible ? (possible + depth_) / 2 : 0;
      if (prober.is_solvable(joined(from))) {
        possible = from + 1;
      } else {
        depth_ = from;
      }
    }
  }

  // A board that allows whatever any entry from this one up does.
  Board joined(int from) const {
    Board board = untried_[from];
    for (int entry = from + 1; entry < depth_; ++entry) {
      for (int b = 0; b < 3; ++b) board.band[b] |= untried_[entry].band[b];
    }
    return board;
  }

  // Each entry has one more cell decided than the one below it.
  Board untried_[82];
  int depth_, patience_;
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
