// Chains and cycles that do not branch.
#pragma once

#include "findings.h"

namespace ninefold::rating {

// Finds the candidates that lead to their own opposite.
class ChainSearch {
 public:
  // With `shortest_only`, chains that cannot beat the best so far are not followed.
  void start(const Board& board, Links links, bool shortest_only) {
    board_ = board, links_ = links, shortest_only_ = shortest_only, longest_ = kEndless;
    findings.clear();
  }

  void search(int cell, uint64_t& nodes) {
    for (int candidate : board_.members(cell)) {
      try_assuming(when_true(candidate), nodes);
      try_assuming(when_false(candidate), nodes);
    }
  }

  // Calls `visit` with each house whose being so short of members the conclusion rests on.
  template <class Visit>
  void each_house_behind(int conclusion, uint64_t& nodes, Visit visit) {
    trail_.follow(board_, opposite(conclusion), links_, reach_,
                  findings.argument(conclusion).length);
    nodes += reach_.count;
    trail_.each_house_behind(conclusion, visit);
  }

  Findings findings;

 private:
  void try_assuming(int assumption, uint64_t& nodes) {
    trail_.follow(board_, assumption, links_, reach_, longest_);
    nodes += reach_.count;
    const int length = reach_.length[opposite(assumption)];
    if (!length) return;
    findings.offer(opposite(assumption), length, Shape::kChain);
    if (shortest_only_) longest_ = length - 1;
  }

  Board board_;
  Links links_;
  bool shortest_only_;
  int longest_;
  Trail trail_;
  Reach reach_;
};

// Finds the shortest cycle that removes something.
class CycleSearch {
 public:
  void start(const Board& board, Links links) {
    board_ = board, links_ = links;
    length = kEndless, removals = 0;
  }

  void search(int cell, uint64_t& nodes) {
    for (int first : board_.members(cell)) {
      if (!find_closers(first)) continue;
      trail_.follow(board_, when_true(first), links_, reach_, length - 2);
      nodes += reach_.count;
      for (int index = 1; index < reach_.count; ++index)
        if (is_true(reach_.order[index])) try_closing(reach_.order[index]);
    }
  }

  int length, removals;
  uint16_t removed[kCandidates];

 private:
  // The candidates whose falsehood makes `first` true.
  bool find_closers(int first) {
    closers_ = 0;
    for (int kind = !links_.in_cells; kind < (links_.in_units ? 4 : 1); ++kind) {
      const Seat seat = kTables.seats[first][kind];
      const unsigned others = board_.open[seat.house] & ~seat.bit;
      if (is_single(others)) closer_[closers_++] = *Members(seat.house, others);
    }
    return closers_;
  }

  void try_closing(int last_true) {
    const int candidate = candidate_of(last_true);
    for (int kind = !links_.in_cells; kind < 4; ++kind) {
      const int house = kTables.seats[candidate][kind].house;
      for (int index = 0; index < closers_; ++index) {
        const int closer = closer_[index];
        if (closer == candidate || kTables.seats[closer][kind].house != house) continue;
        if (reach_.length[last_true] + 1 < length) try_cycle(last_true, when_false(closer));
      }
    }
  }

  // A digit goes from each cell off the cycle that sees it both true and false on the cycle.
  void try_cycle(int last_true, int closing) {
    bool on_cycle[kCells] = {};
    uint8_t sides[kHouses] = {};  // bit 1: holds a true node; bit 0: a false one
    const auto mark = [&](int node) {
      on_cycle[kTables.seats[candidate_of(node)][0].house] = true;
      for (Seat seat : kTables.seats[candidate_of(node)]) sides[seat.house] |= 1 << is_true(node);
    };
    mark(closing);
    for (int node = last_true; node != kNoNode; node = trail_.parent(node)) {
      if (node == closing) return;
      mark(node);
    }
    int count = 0;
    for (int cell = 0; cell < kCells; ++cell) {
      if (on_cycle[cell]) continue;
      for (int candidate : board_.members(cell)) {
        int seen = 0;
        for (Seat seat : kTables.seats[candidate]) seen |= sides[seat.house];
        if (seen == 3) removed[count++] = uint16_t(candidate);
      }
    }
    if (count) removals = count, length = reach_.length[last_true] + 1;
  }

  Board board_;
  Links links_;
  int closer_[4], closers_;
  Trail trail_;
  Reach reach_;
};

}  // namespace ninefold::rating
