// A deadly pattern would have two solutions or none, but for a few spare candidates. One of those,
// its escapes, must therefore be true. The four types of deduction differ in what they make of
// that.
#pragma once

#include "../position.h"
#include "groups.h"

namespace ninefold::rating {

class Deadly {
 public:
  Deadly(const Position& position, const CandidateSet& escapes)
      : position_(position), escapes_(escapes), exits_(escapes.cells()) {
    for (int digit = 0; digit < 9; ++digit) escape_digits_ |= bool(escapes.of[digit]) << digit;
  }

  int exits() const { return exits_.size(); }

  // Type 1: all the escapes are in one cell, which loses its other digits.
  CandidateSet by_one_cell() const { return exits() == 1 ? others_in_exits() : CandidateSet{}; }

  // Type 2: all the escapes are one digit, which leaves every cell that sees them all.
  CandidateSet by_one_digit() const {
    CandidateSet removes = {};
    if (exits() > 1 && is_single(escape_digits_))
      removes.add(escape_digits_, seeing_all(exits_, position_.empty));
    return removes & position_.alive;
  }

  // Type 3: the escapes act as one cell, which makes a naked set with others of a unit. Calls
  // `visit(size of the set, empty cells in the unit, removals)` for each that removes something.
  template <class Visit>
  void each_naked_set(Visit visit) const {
    if (kTables.size[escape_digits_] < 2) return;
    for (int kind : kBoxColumnRow) {
      const int unit = kTables.units_of[exits_.first()][kind];
      if (!exits_.lies_in(kShapes.unit[unit])) continue;
      const CellSet empty = position_.empty & kShapes.unit[unit];
      Groups partners;
      for (int place = 0; place < 9; ++place)
        if (const int cell = kTables.cell_of[unit][place]; (empty - exits_).has(cell))
          partners.add(place, position_.digits_in(cell) | escape_digits_);
      partners.each([&](unsigned places, unsigned digits) {
        if (kTables.size[digits] != kTables.size[places] + 1) return;
        CellSet rest = empty - exits_;
        for (int place : Bits(places)) rest.remove(kTables.cell_of[unit][place]);
        CandidateSet swept = {};
        swept.add(digits, rest);
        if (swept & position_.alive) visit(kTables.size[digits], empty.size(), swept);
      });
    }
  }

  // Type 4: of two exits, one escapes and the other holds a digit that has no other place in their
  // unit. That fills both, so they lose their remaining digits.
  CandidateSet by_locked_digit() const {
    if (exits() != 2) return {};
    const int first = exits_.first(), second = exits_.without_first().first();
    const unsigned digits =
        (position_.digits_in(first) | position_.digits_in(second)) & ~escape_digits_;
    for (int kind : kRowColumnBox) {
      const CellSet unit = kShapes.unit[kTables.units_of[first][kind]];
      if (!unit.has(second)) continue;
      for (int digit : Bits(digits)) {
        if (!(position_.places(digit) & unit).lies_in(exits_)) continue;
        CandidateSet removes = others_in_exits();
        removes.of[digit] = {};
        if (removes) return removes;
      }
    }
    return {};
  }

 private:
  // Orders in which to try a cell's units, as indices into `units_of`. They settle ties.
  static constexpr int kRowColumnBox[] = {1, 2, 0}, kBoxColumnRow[] = {0, 2, 1};

  CandidateSet others_in_exits() const {
    CandidateSet others;
    for (int digit = 0; digit < 9; ++digit)
      others.of[digit] = (position_.places(digit) & exits_) - escapes_.of[digit];
    return others;
  }

  const Position& position_;
  CandidateSet escapes_;
  CellSet exits_;  // the cells that hold the escapes
  unsigned escape_digits_ = 0;
};

}  // namespace ninefold::rating
