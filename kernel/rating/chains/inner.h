// Chains that do not branch, for use inside a nested chain. Unlike simple.h, this finds every
// conclusion, and can say what each depends on.
#pragma once

#include "findings.h"

namespace ninefold::rating {

// Finds the candidates that lead to their own opposite.
class ChainSearch {
 public:
  void start(const Board& board) {
    board_ = board;
    findings.clear();
  }

  void search(int cell, uint64_t& nodes) {
    for (int candidate : board_.members(cell)) {
      try_assuming(when_true(candidate), nodes);
      try_assuming(when_false(candidate), nodes);
    }
  }

  // Calls `visit` with each requirement that the argument for `conclusion` uses. The argument holds
  // only because these have lost their other members.
  template <class Visit>
  void each_requirement_behind(int conclusion, uint64_t& nodes, Visit visit) {
    trail_.follow(board_, opposite(conclusion), {}, reach_, findings.argument(conclusion).length);
    nodes += reach_.count;
    trail_.each_requirement_behind(conclusion, visit);
  }

  Findings findings;

 private:
  void try_assuming(int assumption, uint64_t& nodes) {
    trail_.follow(board_, assumption, {}, reach_);
    nodes += reach_.count;
    const int length = reach_.length[opposite(assumption)];
    if (!length) return;
    findings.offer(opposite(assumption), length, Shape::kChain);
  }

  Board board_;
  Trail trail_;
  Reach reach_;
};

}  // namespace ninefold::rating
