// What the lanes read and write, for each kind of batch.
#pragma once

#include "lanes.h"

namespace NF_PATH {

// Names the outcome of a search with a limit of two.
inline nf_status status_of(const Planes& givens, int count) {
  return count ? nf_status(count) : has_clash(givens) ? NF_CLASH : NF_NONE;
}

struct Rows {
  const u8* grids;
  size_t count, stride;
  bool text;
  size_t taken = 0;

  NF_INLINE bool read(size_t row, Planes& givens) const {
    return read_planes(grids + row * stride, text, givens);
  }

  // An unreadable row enters as a board with no places, and so ends with no solution.
  NF_INLINE bool next(size_t& row, Card& start) {
    if (taken == count) return false;
    row = taken++;
    start.read(grids + row * stride, text);
    return true;
  }

  NF_INLINE nf_status status(size_t row, int solutions) const {
    return solutions ? nf_status(solutions) : why_none(row);
  }

  [[gnu::noinline]] nf_status why_none(size_t row) const {
    Planes givens;
    return read(row, givens) ? status_of(givens, 0) : NF_UNREADABLE;
  }
};

struct Counting : Rows {
  static constexpr Order kFirst = Order::kFastest;
  int32_t* counts;

  void first(size_t, const Card&) {}
  NF_INLINE void finish(size_t row, int solutions) {
    Planes givens;
    counts[row] = solutions || read(row, givens) ? solutions : -1;
  }
};

struct Checking : Rows {
  static constexpr Order kFirst = Order::kFastest;
  u8* statuses;

  void first(size_t, const Card&) {}
  NF_INLINE void finish(size_t row, int solutions) { statuses[row] = status(row, solutions); }
};

struct Solving : Checking {
  static constexpr Order kFirst = Order::kRows;
  u8* lines;

  NF_INLINE u8* line(size_t row) const { return lines + row * (81 + text); }

  NF_INLINE void first(size_t row, const Card& solution) { solution.write(text, line(row)); }

  NF_INLINE void finish(size_t row, int solutions) {
    if (!solutions) __builtin_memset(line(row), text ? '0' : 0, 81);
    if (text) line(row)[81] = '\n';
    Checking::finish(row, solutions);
  }
};

// A long count of one grid, as a batch: the walk cuts its tree into small branches for the lanes.
struct Branches {
  static constexpr Order kFirst = Order::kFastest;
  static constexpr int kUndecided = 32;  // Open cells in a branch: a short search for one lane.
  Walk& walk;
  const int32_t enough;
  int32_t total = 0;

  bool next(size_t& row, Card& start) {
    const Board* branch = total < enough ? walk.next_branch(kUndecided) : nullptr;
    if (branch) start = Card::of(*branch);
    row = 0;
    return branch;
  }
  void first(size_t, const Card&) { walk.restore_patience(); }
  void finish(size_t, int solutions) { total += solutions; }
};

}  // namespace NF_PATH
