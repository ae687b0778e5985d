// What the lanes read and write, for each kind of batch.
#pragma once

#include "lanes.h"

namespace NF_PATH {

struct Rows {
  const u8* grids;
  size_t stride;
  bool text;

  NF_INLINE bool read(size_t row, Planes& givens) const {
    return read_planes(grids + row * stride, text, givens);
  }
};

// Names the outcome of a search with a limit of two.
inline nf_status status_of(const Planes& givens, int count) {
  return count ? nf_status(count) : has_clash(givens) ? NF_CLASH : NF_NONE;
}

struct Counting {
  Rows rows;
  int32_t* counts;

  NF_INLINE bool read(size_t row, Planes& givens) {
    counts[row] = -1;
    return rows.read(row, givens);
  }
  void first(size_t, const Planes&) {}
  void finish(size_t row, int count) { counts[row] = count; }
};

struct Solving {
  Rows rows;
  u8* solutions;
  u8* statuses;

  NF_INLINE bool read(size_t row, Planes& givens) {
    if (rows.read(row, givens)) return true;
    first(row, Planes{});
    statuses[row] = NF_UNREADABLE;
    return false;
  }

  NF_INLINE void first(size_t row, const Planes& solution) {
    u8* line = solutions + row * (81 + rows.text);
    write_planes(solution, rows.text, line);
    if (rows.text) line[81] = '\n';
  }

  NF_INLINE void finish(size_t row, int count) {
    statuses[row] = NF_UNIQUE;
    if (count != 1) finish_improper(row, count);
  }

  [[gnu::noinline]] void finish_improper(size_t row, int count) {
    Planes givens, solution{};
    rows.read(row, givens);
    if (count) count_solutions(Board::of(givens), 1, &solution, Order::kRows);
    first(row, solution);
    statuses[row] = status_of(givens, count);
  }
};

struct Checking {
  Rows rows;
  u8* statuses;

  NF_INLINE bool read(size_t row, Planes& givens) {
    statuses[row] = NF_UNREADABLE;
    return rows.read(row, givens);
  }
  void first(size_t, const Planes&) {}
  void finish(size_t row, int count) {
    Planes givens;
    rows.read(row, givens);
    statuses[row] = status_of(givens, count);
  }
};

}  // namespace NF_PATH
