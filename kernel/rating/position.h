// What every finder reads, and what it returns.
#pragma once

#include "cell_set.h"

namespace ninefold::rating {

// A value on the scale, times ten, so that sums and comparisons are exact.
using Tenths = int;

// A step without its reasons, since a rating shows none. It is false if nothing was found.
struct Move {
  const char* technique = nullptr;
  CandidateSet removes = {};
  Tenths extra = 0;  // what its shape or length adds to the value of its rung
  int places = -1;   // a candidate that it proves true, if any

  explicit operator bool() const { return technique; }
};

inline Move if_it_removes(const char* technique, const CandidateSet& removes) {
  return removes ? Move{technique, removes} : Move{};
}

// The digits and units that have lost a candidate, a bit for each. A finder that looks at one digit
// or one unit at a time, and found nothing, needs to look again only at these.
struct Changes {
  unsigned digits, units;

  void operator|=(Changes other) { digits |= other.digits, units |= other.units; }
};

constexpr Changes kEverything = {kAllNine, (1u << kUnits) - 1};

// A board, with its candidates also as sets of cells.
struct Position {
  Board board;
  CandidateSet alive;
  CellSet empty, pairs;  // the cells with any candidates, and those with exactly two

  unsigned digits_in(int cell) const { return board.open[cell]; }
  int count_in(int cell) const { return kTables.size[board.open[cell]]; }
  CellSet places(int digit) const { return alive.of[digit]; }

  void read(const Board& source) {
    board = source, alive = {};
    for (int cell = 0; cell < kCells; ++cell) alive.add(digits_in(cell), CellSet::of(cell));
    count_candidates();
  }

  // Catches up with a later state of the same board.
  Changes update(const Board& later) {
    Changes changes = {};
    for (int cell = 0; cell < kCells; ++cell) {
      const unsigned lost = digits_in(cell) & ~later.open[cell];
      if (!lost) continue;
      for (int digit : Bits(lost)) alive.of[digit].remove(cell);
      changes.digits |= lost;
      for (int unit : kTables.units_of[cell]) changes.units |= 1 << unit;
    }
    board = later;
    count_candidates();
    return changes;
  }

 private:
  void count_candidates() {
    CellSet once = {}, twice = {}, more = {};
    for (CellSet cells : alive.of) more |= twice & cells, twice |= once & cells, once |= cells;
    empty = once, pairs = twice - more;
  }
};

inline void strike_all(const CandidateSet& candidates, Board& board) {
  for (int digit = 0; digit < 9; ++digit)
    for (int cell : candidates.of[digit]) board.strike(9 * cell + digit);
}

}  // namespace ninefold::rating
