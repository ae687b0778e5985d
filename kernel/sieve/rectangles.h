// The screen for unique rectangles of every type. Like those in screens.h, it may be true in vain.
#pragma once

#include "screens.h"

namespace ninefold::rating {

// Whether the exits' extra digits make a naked subset with other cells of a unit.
inline bool has_subset_with(const Position& position, int unit, CellSet exits, unsigned extra) {
  const CellSet others = (position.empty & kShapes.unit[unit]) - exits;
  Groups groups;
  for (int place = 0; place < 9; ++place)
    if (const int cell = kTables.cell_of[unit][place]; others.has(cell))
      groups.add(place, position.digits_in(cell) | extra);
  bool found = false;
  groups.each([&](unsigned places, unsigned digits) {
    if (kTables.size[digits] != kTables.size[places] + 1) return;
    CellSet subset = exits;
    for (int place : Bits(places)) subset.add(kTables.cell_of[unit][place]);
    found |= bool(seeing_all(subset, having_any(position, digits)));
  });
  return found;
}

// Whether a rectangle gives a step, if its corner `plain` has only the two digits that could swap.
inline bool has_way_out(const Position& position, CellSet corners, int plain, int opposite) {
  const unsigned pair = position.digits_in(plain);
  if (!corners.lies_in(having_any(position, pair))) return false;
  const CellSet exits = corners - twins_of(position, plain);
  if (!exits.has_several()) return true;
  unsigned extra = 0;
  for (int cell : exits) extra |= position.digits_in(cell) & ~pair;
  if (is_single(extra) && seeing_all(exits, having_any(position, extra))) return true;

  for (int digit : Bits(pair)) {
    const CellSet other = having_any(position, pair ^ 1 << digit);
    const auto is_confined = [&](int unit, CellSet cells) {
      const CellSet places = places_in(position, digit, unit);
      return places && places.lies_in(cells);
    };
    const int row = kRows + opposite / 9, column = kColumns + opposite % 9;
    if (other.has(opposite) && is_confined(row, corners) && is_confined(column, corners))
      return true;
    for (int unit : kTables.units_of[exits.first()])
      if (exits.lies_in(kShapes.unit[unit]) && (other & exits) && is_confined(unit, exits))
        return true;
  }
  for (int unit : kTables.units_of[exits.first()])
    if (exits.lies_in(kShapes.unit[unit]) && has_subset_with(position, unit, exits, extra))
      return true;
  return false;
}

inline bool has_rectangle(const Position& position) {
  for (int plain : position.pairs)
    for (int opposite : having_any(position, position.digits_in(plain))) {
      const int row = plain / 9, column = plain % 9;
      const int other_row = opposite / 9, other_column = opposite % 9;
      const bool in_two_boxes = (row / 3 == other_row / 3) != (column / 3 == other_column / 3);
      if (!in_two_boxes || row == other_row || column == other_column) continue;
      const CellSet corners = CellSet::of(plain) | CellSet::of(opposite) |
                              CellSet::of(9 * row + other_column) |
                              CellSet::of(9 * other_row + column);
      if (has_way_out(position, corners, plain, opposite)) return true;
    }
  return false;
}

}  // namespace ninefold::rating
