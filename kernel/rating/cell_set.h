// A set of cells in two words, and the sets that the grid's shape gives.
#pragma once

#include "board.h"

namespace ninefold::rating {

// Any numbers below 128. A range-based for visits them in rising order.
struct SmallSet {
  uint64_t low, high;

  static constexpr SmallSet of(int member) {
    const uint64_t bit = 1ull << (member & 63);
    return {member < 64 ? bit : 0, member < 64 ? 0 : bit};
  }

  constexpr SmallSet operator&(SmallSet other) const {
    return {low & other.low, high & other.high};
  }
  constexpr SmallSet operator|(SmallSet other) const {
    return {low | other.low, high | other.high};
  }
  constexpr SmallSet operator-(SmallSet other) const {
    return {low & ~other.low, high & ~other.high};
  }
  constexpr void operator&=(SmallSet other) { *this = *this & other; }
  constexpr void operator|=(SmallSet other) { *this = *this | other; }
  constexpr void operator-=(SmallSet other) { *this = *this - other; }
  constexpr bool operator==(const SmallSet&) const = default;
  constexpr explicit operator bool() const { return low | high; }

  constexpr void add(int member) { *this |= of(member); }
  constexpr void remove(int member) { *this -= of(member); }
  constexpr bool has(int member) const { return (member < 64 ? low : high) >> (member & 63) & 1; }
  constexpr bool lies_in(SmallSet other) const { return !(*this - other); }
  constexpr bool has_several() const { return bool(without_first()); }
  constexpr int size() const { return __builtin_popcountll(low) + __builtin_popcountll(high); }
  constexpr int first() const { return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll(high); }
  constexpr SmallSet without_first() const { return {low & (low - 1), high & (high - !low)}; }

  constexpr SmallSet begin() const { return *this; }
  constexpr SmallSet end() const { return {}; }
  constexpr void operator++() { *this = without_first(); }
  constexpr int operator*() const { return first(); }
};

using CellSet = SmallSet;

struct Shapes {
  CellSet unit[kUnits];
  CellSet peers[kCells];
  // Where a unit meets units of another kind. A line has three such crossings, and then empty sets;
  // a box has its three rows and then its three columns.
  CellSet crossings[kUnits][6];
};

inline constexpr Shapes kShapes = [] {
  Shapes shapes{};
  for (int unit = 0; unit < kUnits; ++unit)
    for (int cell : kTables.cell_of[unit]) shapes.unit[unit].add(cell);
  for (int cell = 0; cell < kCells; ++cell)
    for (int unit : kTables.units_of[cell])
      shapes.peers[cell] |= shapes.unit[unit] - CellSet::of(cell);
  for (int unit = 0; unit < kUnits; ++unit)
    for (int other = 0, count = 0; other < kUnits; ++other)
      if (const CellSet shared = shapes.unit[unit] & shapes.unit[other]; shared.size() == 3)
        shapes.crossings[unit][count++] = shared;
  return shapes;
}();

// Those of `among` that are peers of every one of `cells`.
inline CellSet seeing_all(CellSet cells, CellSet among) {
  for (int cell : cells) among &= kShapes.peers[cell];
  return among;
}

// A set of cells for each digit.
struct CandidateSet {
  CellSet of[9];

  void add(int candidate) { of[candidate % 9].add(candidate / 9); }
  void add(unsigned digits, CellSet cells) {
    for (int digit : Bits(digits)) of[digit] |= cells;
  }

  CandidateSet operator&(const CandidateSet& other) const {
    CandidateSet both;
    for (int digit = 0; digit < 9; ++digit) both.of[digit] = of[digit] & other.of[digit];
    return both;
  }

  CellSet cells() const {
    CellSet all = {};
    for (CellSet cells : of) all |= cells;
    return all;
  }
  explicit operator bool() const { return bool(cells()); }

  int size() const {
    int count = 0;
    for (CellSet cells : of) count += cells.size();
    return count;
  }

  // An order for settling ties: the highest digit counts most, and then the last cell.
  bool operator<(const CandidateSet& other) const {
    for (int digit = 8; digit >= 0; --digit) {
      const CellSet own = of[digit], theirs = other.of[digit];
      if (own != theirs)
        return own.high != theirs.high ? own.high < theirs.high : own.low < theirs.low;
    }
    return false;
  }
};

}  // namespace ninefold::rating
