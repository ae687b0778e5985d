// The steps that fill a cell without pencil marks. Most puzzles need no others.
#pragma once

#include "board.h"

namespace ninefold::rating {

enum Direct : uint8_t {
  kFullHouse,
  kBoxSingle,
  kLineSingle,
  kPointing,
  kClaiming,
  kHiddenPair,
  kNakedSingle,
  kHiddenTriple,
};

class Filler {
 public:
  // `digits` is the grid, which each step fills in; `board` holds its candidates.
  Filler(uint8_t* digits, Board& board) : digits_(digits), board_(board) {
    for (int unit = 0; unit < kUnits; ++unit) empty_[unit] = uint8_t(board.empty_cells(unit));
  }

  // Takes a step of this kind if there is one. One single never spoils another, so they go
  // together.
  bool take(int direct) {
    switch (direct) {
      case kFullHouse:
        return full_houses();
      case kBoxSingle:
        return singles(house_of(kBoxes, 0), house_of(kRows, 0));
      case kLineSingle:
        return singles(house_of(kRows, 0), kHouses);
      case kPointing:
        return locked(kBoxes, kColumns) || locked(kBoxes, kRows);
      case kClaiming:
        return locked(kColumns, kBoxes) || locked(kRows, kBoxes);
      case kHiddenPair:
        return hidden_set(2);
      case kNakedSingle:
        return naked_single();
      case kHiddenTriple:
        return hidden_set(3);
    }
    return false;
  }

  bool is_done() const {
    for (int box = kBoxes; box < kBoxes + 9; ++box)
      if (empty_[box]) return false;
    return true;
  }

 private:
  bool place(int candidate) {
    digits_[candidate / 9] = uint8_t(candidate % 9 + 1);
    for (int unit : kTables.units_of[candidate / 9]) --empty_[unit];
    board_.place(candidate);
    return true;
  }

  bool place_if_single(int house, unsigned bits) {
    return is_single(bits) && place(*Members(house, bits));
  }

  bool full_houses() {
    bool placed = false;
    for (int unit = 0; unit < kUnits; ++unit)
      if (empty_[unit] == 1)
        for (int cell : kTables.cell_of[unit]) placed |= place_if_single(cell, board_.open[cell]);
    return placed;
  }

  bool singles(int first, int end) {
    bool placed = false;
    for (int house = first; house < end; ++house)
      placed |= place_if_single(house, board_.open[house]);
    return placed;
  }

  bool naked_single() {
    for (int cell = 0; cell < kCells; ++cell)
      if (place_if_single(cell, board_.open[cell])) return true;
    return false;
  }

  // A digit that one unit locks into a crossing unit has one place left in a parallel unit.
  bool locked(int homes, int covers) {
    for (int home = homes; home < homes + 9; ++home)
      for (int cover = covers; cover < covers + 9; ++cover) {
        if (!kTables.shared[home][cover]) continue;
        for (int digit = 0; digit < 9; ++digit) {
          const unsigned open = board_.open[house_of(home, digit)];
          if (!open || open & ~kTables.shared[home][cover]) continue;
          for (int other = homes; other < homes + 9; ++other) {
            const int house = house_of(other, digit);
            if (other != home && place_beside(house, kTables.shared[other][cover])) return true;
          }
        }
      }
    return false;
  }

  // Places the one member of a house that lies outside `taken`, if that makes a new single.
  bool place_beside(int house, unsigned taken) {
    return board_.open[house] & taken && place_if_single(house, board_.open[house] & ~taken);
  }

  // Some digits need as many cells of a unit, and another digit then has one place left there.
  bool hidden_set(int size) {
    for (int units : kUnitOrder)
      for (int unit = units; unit < units + 9; ++unit)
        if (empty_[unit] > size && grow_set(unit, size, size, 9, 0)) return true;
    return false;
  }

  bool grow_set(int unit, int size, int wanted, int below, unsigned places) {
    if (!wanted) {
      for (int digit = 0; digit < 9; ++digit)
        if (place_beside(house_of(unit, digit), places)) return true;
      return false;
    }
    for (int digit = 0; digit < below; ++digit) {
      const unsigned open = board_.open[house_of(unit, digit)];
      if (open && kTables.size[places | open] <= size &&
          grow_set(unit, size, wanted - 1, digit, places | open))
        return true;
    }
    return false;
  }

  uint8_t* digits_;
  Board& board_;
  uint8_t empty_[kUnits];
};

}  // namespace ninefold::rating
