// Locked candidates, subsets and fish. Taking one of these never spoils another of its kind, so
// each finder takes them all in one move.
//
// The finders expect that no single is open, and that smaller subsets and fish were tried first.
#pragma once

#include "../position.h"
#include "groups.h"

namespace ninefold::rating {

// A digit whose places in a unit, from `first` up to `end`, all lie in one other unit leaves the
// rest of that unit.
inline CandidateSet locked_candidates(const Position& position, int first, int end,
                                      unsigned digits) {
  CandidateSet removes = {};
  for (int digit : Bits(digits))
    for (int unit = first; unit < end; ++unit) {
      const int cover = kTables.holder[unit][position.board.open[requirement_of(unit, digit)]];
      if (cover >= 0)
        removes.of[digit] |= (position.places(digit) & kShapes.unit[cover]) - kShapes.unit[unit];
    }
  return removes;
}

inline Move pointing(const Position& position, Changes changes) {
  return if_it_removes("pointing", locked_candidates(position, kBoxes, kRows, changes.digits));
}

inline Move claiming(const Position& position, Changes changes) {
  return if_it_removes("claiming", locked_candidates(position, kRows, kUnits, changes.digits));
}

// `requirement(0)` to `requirement(8)` compete for the same nine members, as the cells of a unit do
// for digits. When `size` of them have only `size` members between them, the others lose those
// members.
template <class Nth>
void add_locked_sets(const Board& board, Nth requirement, int size, CandidateSet& removes) {
  unsigned open = 0, small = 0;
  for (int index = 0; index < 9; ++index) {
    const int members = kTables.size[board.open[requirement(index)]];
    open |= (members > 0) << index;
    small |= (members <= size) << index;
  }
  // With fewer open than this, the rest form a smaller set that removes the same candidates.
  if (kTables.size[open] < 2 * size || kTables.size[open & small] < size) return;
  Groups groups;
  for (int index : Bits(open & small)) groups.add(index, board.open[requirement(index)]);
  groups.each(size, size, [&](unsigned chosen, unsigned members) {
    for (int other : Bits(open & ~chosen))
      for (int candidate : Members(requirement(other), board.open[requirement(other)] & members))
        removes.add(candidate);
  });
}

inline Move naked_subset(const Position& position, int size, Changes changes) {
  CandidateSet removes = {};
  for (int unit : Bits(changes.units)) {
    const auto cell = [&](int place) { return kTables.cell_of[unit][place]; };
    add_locked_sets(position.board, cell, size, removes);
  }
  return if_it_removes(size == 2   ? "naked-pair"
                       : size == 3 ? "naked-triple"
                                   : "naked-quad",
                       removes);
}

inline Move hidden_subset(const Position& position, int size, Changes changes) {
  CandidateSet removes = {};
  for (int unit : Bits(changes.units)) {
    const auto digit_in_unit = [&](int digit) { return requirement_of(unit, digit); };
    add_locked_sets(position.board, digit_in_unit, size, removes);
  }
  return if_it_removes(size == 2   ? "hidden-pair"
                       : size == 3 ? "hidden-triple"
                                   : "hidden-quad",
                       removes);
}

inline Move fish(const Position& position, int size, Changes changes) {
  CandidateSet removes = {};
  for (int digit : Bits(changes.digits))
    for (int lines = kRows; lines <= kColumns; lines += 9) {
      const auto digit_in_line = [&](int line) { return requirement_of(lines + line, digit); };
      add_locked_sets(position.board, digit_in_line, size, removes);
    }
  return if_it_removes(size == 2 ? "x-wing" : size == 3 ? "swordfish" : "jellyfish", removes);
}

}  // namespace ninefold::rating
