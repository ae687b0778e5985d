// A random full grid under any rules. FROZEN, as part of the recipe.
#pragma once

#include "../levels/random.h"
#include "grader.h"

namespace NF_PATH::variants {

// It does not use the search, whose choices are free to improve between releases.
class Filler {
 public:
  // False, with the grid untouched, if none is found within so many dead ends.
  bool fill(const Rules& rules, const Grader& grader, Random& random, int budget, u8* grid) {
    const u8 empty[kMostCells] = {};
    for (int cell = 0; cell < rules.cell_count; ++cell) failures_[cell] = 1;
    level_ = NF_MEDIUM;
    for (int allowance = rules.cell_count / 2; budget > 0; allowance += allowance / 8) {
      Board board;
      board.start(rules, empty);
      budget -= allowance;
      if (explore(board, grader, random, allowance)) {
        board.write(grid);
        return true;
      }
      level_ = NF_HARD;
    }
    return false;
  }

 private:
  struct Guess {
    Position before;
    int cell, digit;
  };

  bool explore(Board& board, const Grader& grader, Random& random, int dead_ends) {
    int depth = 0;
    while (board.open) {
      Guess* guess = &guesses_[depth++];
      board.save(guess->before);
      guess->cell = tightest_cell(board);
      guess->digit = any_bit(board.candidates(guess->cell), random);
      board.keep(guess->cell, 1u << guess->digit);
      while (!grader.reduce(board, level_, board.rules->all_cells)) {
        ++failures_[guess->cell];
        if (!depth || !--dead_ends) return false;
        guess = &guesses_[--depth];
        board.restore(guess->before);
        board.keep(guess->cell, ~(1u << guess->digit));
      }
    }
    return true;
  }

  // The first cell with the most failures for each candidate.
  int tightest_cell(const Board& board) const {
    int best = 0, best_failures = 0, best_count = 1;
    for (const int cell : board.open) {
      const int count = count_bits(board.candidates(cell));
      if (failures_[cell] * best_count <= best_failures * count) continue;
      best = cell, best_failures = failures_[cell], best_count = count;
    }
    return best;
  }

  static int any_bit(u32 bits, Random& random) {
    for (u32 skip = random.below(count_bits(bits)); skip; --skip) bits = without_lowest(bits);
    return lowest_bit(bits);
  }

  int level_;  // Whose techniques follow each guess. The slower ones wait until singles have
               // failed.
  int failures_[kMostCells];
  Guess guesses_[kMostCells];
};

// Each orbit's lowest cell, in a random order.
inline List<u8, kMostCells> shuffled_orbits(int side, int symmetry, Random& random) {
  List<u8, kMostCells> order;
  for (int cell = 0; cell < side * side; ++cell) {
    bool leads = true;
    for (const int other : Orbit(cell, symmetry, side)) leads &= other >= cell;
    if (!leads) continue;
    const int place = random.below(order.size + 1);
    order.add(cell);
    order[order.size - 1] = order[place];
    order[place] = cell;
  }
  return order;
}

}  // namespace NF_PATH::variants
