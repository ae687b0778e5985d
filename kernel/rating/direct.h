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
  void start(const uint8_t* givens) {
    for (int cell = 0; cell < kCells; ++cell) digits[cell] = givens[cell];
    board.read_grid(givens);
    for (int unit = 0; unit < kUnits; ++unit) empty_[unit] = uint8_t(board.empty_cells(unit));
  }

  // Takes a step of this kind if there is one. Hidden singles of one kind are all taken at once,
  // since placing one never spoils another.
  bool take(Direct direct) {
    switch (direct) {
      case kFullHouse:
        return full_houses();
      case kBoxSingle:
        return singles(requirement_of(kBoxes, 0), requirement_of(kRows, 0));
      case kLineSingle:
        return singles(requirement_of(kRows, 0), kRequirements);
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

  bool place(int candidate) {
    digits[candidate / 9] = uint8_t(candidate % 9 + 1);
    for (int unit : kTables.units_of[candidate / 9]) --empty_[unit];
    board.place(candidate);
    return true;
  }

  uint8_t digits[kCells];
  Board board;

 private:
  bool place_if_single(int requirement, unsigned bits) {
    return is_single(bits) && place(*Members(requirement, bits));
  }

  bool full_houses() {
    bool placed = false;
    for (int unit = 0; unit < kUnits; ++unit)
      if (empty_[unit] == 1)
        for (int cell : kTables.cell_of[unit]) placed |= place_if_single(cell, board.open[cell]);
    return placed;
  }

  bool singles(int first, int end) {
    bool placed = false;
    for (int requirement = first; requirement < end; ++requirement)
      placed |= place_if_single(requirement, board.open[requirement]);
    return placed;
  }

  bool naked_single() {
    for (int cell = 0; cell < kCells; ++cell)
      if (place_if_single(cell, board.open[cell])) return true;
    return false;
  }

  // Direct pointing or claiming. A digit's places in a home unit all lie in a crossing unit, the
  // cover. That leaves it one place in another unit of the home's kind. Each argument is the first
  // unit of a kind.
  bool locked(int homes, int covers) {
    for (int home = homes; home < homes + 9; ++home) {
      unsigned locked_into[9] = {}, used = 0;  // the digits that each of the covers holds
      for (int digit = 0; digit < 9; ++digit) {
        const int cover = kTables.holder[home][board.open[requirement_of(home, digit)]] - covers;
        if (cover >= 0 && cover < 9) locked_into[cover] |= 1 << digit, used |= 1 << cover;
      }
      for (int cover : Bits(used))
        for (int digit : Bits(locked_into[cover]))
          if (place_beside_lock(home, covers + cover, digit)) return true;
    }
    return false;
  }

  bool place_beside_lock(int home, int cover, int digit) {
    for (int other = home / 9 * 9, end = other + 9; other < end; ++other) {
      const unsigned taken = kTables.shared[other][cover];
      if (taken && other != home && place_beside(requirement_of(other, digit), taken)) return true;
    }
    return false;
  }

  // Places the one member of a requirement that lies outside `taken`, if that makes a new single.
  bool place_beside(int requirement, unsigned taken) {
    return board.open[requirement] & taken &&
           place_if_single(requirement, board.open[requirement] & ~taken);
  }

  // A direct hidden pair or triple: `size` digits take up `size` cells of a unit, which leaves
  // another digit one place there.
  bool hidden_set(int size) {
    for (int units : kUnitOrder)
      for (int unit = units; unit < units + 9; ++unit) {
        if (empty_[unit] <= size) continue;
        unsigned scarce = 0;
        for (int digit = 0; digit < 9; ++digit) {
          const int places = kTables.size[board.open[requirement_of(unit, digit)]];
          scarce |= (places > 0 && places <= size) << digit;
        }
        if (kTables.size[scarce] >= size && grow_set(unit, size, size, scarce, 0)) return true;
      }
    return false;
  }

  // Adds `wanted` more of `digits`, each lower than the last, to a set that takes `places` so far.
  bool grow_set(int unit, int size, int wanted, unsigned digits, unsigned places) {
    if (!wanted) {
      for (int digit = 0; digit < 9; ++digit)
        if (place_beside(requirement_of(unit, digit), places)) return true;
      return false;
    }
    for (int digit : Bits(digits)) {
      const unsigned wider = places | board.open[requirement_of(unit, digit)];
      const unsigned lower = digits & ((1 << digit) - 1);
      if (kTables.size[wider] <= size && grow_set(unit, size, wanted - 1, lower, wider))
        return true;
    }
    return false;
  }

  uint8_t empty_[kUnits];
};

}  // namespace ninefold::rating
