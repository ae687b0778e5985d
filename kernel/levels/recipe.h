// The recipe that turns a seed into a puzzle. FROZEN: people keep seeds and daily dates, so every
// draw, and the order of draws, must stay as it is. docs/generator.md spells it out.
//
// It asks the search and the grader only questions with one right answer, so they are free to
// change.
#pragma once

#include "../search/walk.h"
#include "grader.h"
#include "random.h"

namespace NF_PATH {

// Backtracks in row order, drawing each digit from those that fit and have not been tried.
inline void fill_at_random(Random& random, u8* grid) {
  Placed placed;
  u32 untried[81] = {kAllDigits};
  for (int cell = 0; cell < 81;) {
    if (!untried[cell]) {
      --cell;
      placed.toggle(cell, 1u << grid[cell] >> 1);
      continue;
    }
    u32 digits = untried[cell];
    for (u32 skip = random.below(count_bits(digits)); skip; --skip) digits = without_lowest(digits);
    const int digit = lowest_bit(digits);
    grid[cell] = digit + 1;
    untried[cell] ^= 1u << digit;
    placed.toggle(cell, 1u << digit);
    if (++cell < 81) untried[cell] = placed.fitting(cell);
  }
}

class Digger {
 public:
  Digger(u64 seed, u64 index, int symmetry, u8* puzzle, u8* solution)
      : random_(seed, index), symmetry_(symmetry), puzzle_(puzzle), solution_(solution) {}

  // Digs one new grid until no group can go.
  nf_level dig_minimal() {
    begin();
    for (int index = 0; index < groups_; ++index) try_digging(order_[index], NF_EXPERT);
    return level_of(puzzle_);
  }

  // Digs one new grid, never past `level`, until it is small enough and needs that level.
  nf_level dig_to(int level) {
    constexpr int kFewestWanted[] = {0, 40, 31, 28, 23};
    begin();
    const int wanted = kFewestWanted[level] + random_.below(5);
    for (int index = 0; index < groups_; ++index) {
      if (!try_digging(order_[index], level) || givens_ > wanted) continue;
      if (level == NF_EASY || !finishes(level - 1, puzzle_)) return nf_level(level);
    }
    return NF_NO_LEVEL;
  }

 private:
  void begin() {
    fill_at_random(random_, solution_);
    __builtin_memcpy(puzzle_, solution_, 81);
    givens_ = 81;
    groups_ = 0;
    for (int cell = 0; cell < 81; ++cell) {
      bool leads = true;
      for (const u8 other : Orbit(cell, symmetry_)) leads &= other >= cell;
      if (!leads) continue;
      const int place = random_.below(groups_ + 1);
      order_[groups_] = cell;
      order_[groups_++] = order_[place];
      order_[place] = cell;
    }
  }

  bool try_digging(int cell, int level) {
    const Orbit group(cell, symmetry_);
    for (const u8 member : group) puzzle_[member] = 0;
    if (is_plain(group) || (level == NF_EXPERT ? is_unique(group) : finishes(level, puzzle_))) {
      givens_ -= group.size;
      return true;
    }
    for (const u8 member : group) puzzle_[member] = solution_[member];
    return false;
  }

  // A short cut: if the emptied cells are at once naked singles, the puzzle's level is unchanged.
  bool is_plain(const Orbit& group) const {
    for (const u8 cell : group) {
      u32 seen = 1;
      for (const u8 unit : kUnits.of_cell[cell]) {
        for (const u8 peer : kUnits.cells[unit]) seen |= 1u << puzzle_[peer];
      }
      if (count_bits(seen) < 9) return false;
    }
    return true;
  }

  // The puzzle was unique with the group in it, so another solution must differ there.
  bool is_unique(const Orbit& group) const {
    Board board = Board::of(planes_of(puzzle_));
    for (const u8 cell : group) {
      Board differing = board;
      differing.remove(Spot::of(cell), solution_[cell] - 1);
      if (count_solutions(differing, 1)) return false;
      board.place(Spot::of(cell), solution_[cell] - 1);
    }
    return true;
  }

  Random random_;
  const int symmetry_;
  u8* const puzzle_;
  u8* const solution_;
  u8 order_[81];  // Each group's lowest cell, shuffled.
  int groups_ = 0, givens_ = 0;
};

}  // namespace NF_PATH
