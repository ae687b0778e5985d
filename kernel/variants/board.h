// A position, and the deductions that the search and the grader both make on it.
//
// Each function that returns a bool gives false on a contradiction, after which the position
// means nothing.
#pragma once

#include "rules.h"

namespace NF_PATH::variants {

constexpr Digits kCandidateBits = 0xffff;
constexpr int kPlacedShift = 16;

struct Position {
  Cells open;
  // For each digit, the open cells where it is a candidate.
  Cells places[kMostSide];
  // An open cell has its candidates in the low half, and a filled one its digit in the high half.
  // So one pass over a group gathers both.
  u32 marks[kMostCells];
};

class Board : public Position {
 public:
  const Rules* rules;
  // The cells that have lost a candidate since the caller last emptied this set.
  Cells changed;

  // Sets out a grid's digits. `allowed`, unless it is null, limits each cell's digits.
  bool start(const Rules& puzzle_rules, const u8* grid, const uint16_t* allowed = nullptr) {
    rules = &puzzle_rules;
    changed = open = rules->all_cells;
    singles_.size = 0;
    Cells barred[kMostSide];
    for (int digit = 0; digit < rules->side; ++digit) barred[digit] = {};
    for (int cell = 0; cell < rules->cell_count; ++cell) {
      marks[cell] = 0;
      if (!grid[cell]) continue;
      const int digit = grid[cell] - 1;
      if (barred[digit].has(cell) || (allowed && !(allowed[cell] >> digit & 1))) return false;
      barred[digit] |= rules->peers[cell];
      marks[cell] = 1u << digit << kPlacedShift;
      open.drop(cell);
    }
    for (int digit = 0; digit < rules->side; ++digit) {
      places[digit] = open - barred[digit];
      for (const int cell : places[digit]) marks[cell] |= 1u << digit;
    }
    for (const int cell : open) {
      if (!marks[cell]) return false;
      if (is_single(marks[cell])) singles_.add(cell);
      if (allowed && !keep(cell, allowed[cell])) return false;
    }
    return true;
  }

  void save(Position& saved) const { copy(*this, saved); }

  void restore(const Position& saved) {
    copy(saved, *this);
    changed = {};
    singles_.size = 0;
  }

  Digits candidates(int cell) const { return marks[cell] & kCandidateBits; }

  // A cell's candidates, or else its digit.
  Digits options(int cell) const { return candidates(cell) | marks[cell] >> kPlacedShift; }

  void write(u8* grid) const {
    for (int cell = 0; cell < rules->cell_count; ++cell) {
      grid[cell] = open.has(cell) ? 0 : lowest_bit(options(cell)) + 1;
    }
  }

  // Strikes every other candidate from an open cell.
  bool keep(int cell, Digits digits) {
    const Digits lost = marks[cell] & ~digits;
    if (!lost) return true;
    for (const int digit : Each{lost}) places[digit].drop(cell);
    changed.add(cell);
    return note_left(cell, marks[cell] &= digits);
  }

  // Strikes a digit from those of the cells that have it.
  bool strike(int digit, const Cells& cells) {
    const Cells losers = cells & places[digit];
    places[digit] -= losers;
    changed |= losers;
    for (const int cell : losers) {
      if (!note_left(cell, marks[cell] ^= 1u << digit)) return false;
    }
    return true;
  }

  // Fills each cell that has one candidate, until there is none.
  bool fill_naked_singles() {
    while (singles_.size) {
      const int cell = singles_[--singles_.size];
      const int digit = lowest_bit(marks[cell]);
      marks[cell] <<= kPlacedShift;
      open.drop(cell);
      places[digit].drop(cell);
      if (!strike(digit, rules->peers[cell])) return false;
    }
    return true;
  }

  // Gives a cell the digit that has no other place in the unit.
  bool find_hidden_singles(const Group& unit) {
    u32 once = 0, twice = 0;
    for (const int cell : unit.cells) {
      twice |= once & marks[cell];
      once |= marks[cell];
    }
    if (((once | once >> kPlacedShift) & kCandidateBits) != rules->all_digits) return false;
    for (const int digit : Each{once & ~twice & kCandidateBits}) {
      const Cells place = places[digit] & unit.set;
      if (!place || !keep(place.first(), 1u << digit)) return false;
    }
    return true;
  }

  // One of these cells holds the digit, so no cell that sees all of its places there does.
  bool confine(int digit, const Cells& cells) {
    const Cells spots = places[digit] & cells;
    if (!spots) return false;
    Cells seen_by_all = places[digit];
    int count = 0;
    for (const int cell : spots) {
      seen_by_all &= rules->peers[cell];
      ++count;
    }
    if (count == 1) return keep(spots.first(), 1u << digit);
    return !seen_by_all || strike(digit, seen_by_all);
  }

  // Locked candidates, for each digit that the unit lacks.
  bool confine_all(const Group& unit) {
    Digits wanted = 0;
    for (const int cell : unit.cells) wanted |= candidates(cell);
    for (const int digit : Each{wanted}) {
      if (!confine(digit, unit.set)) return false;
    }
    return true;
  }

 private:
  bool note_left(int cell, Digits left) {
    // Written without a branch, which would be mispredicted half the time.
    singles_[singles_.size] = cell;
    singles_.size += is_single(left);
    return left;
  }

  void copy(const Position& from, Position& to) const {
    to.open = from.open;
    for (int digit = 0; digit < rules->side; ++digit) to.places[digit] = from.places[digit];
    for (int cell = 0; cell < rules->cell_count; cell += 16) {
      __builtin_memcpy(to.marks + cell, from.marks + cell, 16 * sizeof(u32));
    }
  }

  List<u8, kMostCells + 1> singles_;
};

}  // namespace NF_PATH::variants
