// Finds digits for a pattern of givens, so that the puzzle has one solution and a given level.
// FROZEN like levels/recipe.h, and for the same reason; docs/generator.md spells it out.
//
// Digits copied from a random full grid leave a sparse pattern with thousands of solutions. So one
// given is changed at a time. A change is kept if it leaves no more solutions than there were, and
// now and then if it leaves a few more, which gets the search out of dead ends.
#pragma once

#include "../levels/recipe.h"

namespace NF_PATH {

class Filler {
 public:
  // With `movable`, the pattern only says how many givens there are, and groups of them may move.
  Filler(u64 seed, u64 index, const u8* pattern, bool movable, int symmetry, u8* puzzle)
      : random_(seed, index), movable_(movable), symmetry_(symmetry), puzzle_(puzzle) {
    for (int cell = 0; cell < 81; ++cell) {
      if (pattern[cell]) givens_[count_++] = cell;
    }
  }

  // The level reached, which may be any if NF_NO_LEVEL is asked for; NF_NO_LEVEL on giving up.
  nf_level fill(int level) {
    seeks_easy_ = level == NF_EASY;
    while (work_ < kWork) {
      start();
      // A run ends once it has been stuck for longer than it took to get there.
      for (int step = 0, last_change = 0; step <= 2 * last_change + patience(); ++step) {
        if (step && !try_change()) continue;
        if (work_ >= kWork) break;
        last_change = step;
        if (solutions_ != 1) continue;
        const nf_level reached = level_of(puzzle_);
        if (reached == level || level == NF_NO_LEVEL) return reached;
        if (!step) break;  // The pattern is so full that a new grid is the quickest change.
      }
    }
    return NF_NO_LEVEL;
  }

 private:
  // The work allowed, and its prices. Each solution counted costs 1.
  static constexpr int kWork = 2000000, kCountCost = 4, kStartCost = 16;
  static constexpr int kMostCounted = 20000, kCandidatesPerStep = 12;

  // Full patterns have few changes that leave a solution, so they do better by starting again.
  int patience() const { return count_ < 36 ? 200 : 10; }

  void start() {
    u8 grid[81];
    fill_at_random(random_, grid);
    __builtin_memset(puzzle_, 0, 81);
    for (int index = 0; index < count_; ++index) puzzle_[givens_[index]] = grid[givens_[index]];
    for (int moves = movable_ ? 81 : 0; moves; --moves) {
      const Orbit from = drawn_givens(), to(random_.below(81), symmetry_);
      if (!can_move(from, to)) continue;
      for (const u8 cell : from) puzzle_[cell] = 0;
      for (const u8 cell : to) puzzle_[cell] = grid[cell];
      list_givens();
    }
    work_ += kStartCost;
    hardness_ = hardness();
    solutions_ = count(kMostCounted);
  }

  bool try_change() {
    u8 before[81];
    __builtin_memcpy(before, puzzle_, 81);
    if (movable_ && random_.below(2) ? move_group() : change_digit()) {
      const int changed_hardness = hardness(), allowed = tolerance(hardness_ - changed_hardness);
      const int solutions = count(allowed < kMostCounted ? allowed + 1 : kMostCounted);
      if (solutions && solutions <= allowed) {
        solutions_ = solutions;
        hardness_ = changed_hardness;
        list_givens();
        return true;
      }
    }
    __builtin_memcpy(puzzle_, before, 81);
    return false;
  }

  bool change_digit() {
    const int cell = givens_[random_.below(count_)];
    return write_any(cell, fitting(cell));
  }

  bool move_group() {
    const Orbit from = drawn_givens(), to(random_.below(81), symmetry_);
    if (!can_move(from, to)) return false;
    for (const u8 cell : from) puzzle_[cell] = 0;
    for (const u8 cell : to) {
      if (!write_any(cell, fitting(cell))) return false;
    }
    return true;
  }

  // The most solutions that a change may leave. It earns more by making the puzzle `easier`.
  int tolerance(int easier) {
    int steps = easier, allowed = solutions_;
    while (random_.below(4) == 0) ++steps;
    for (; steps > 0 && allowed < kMostCounted; --steps) allowed += allowed / 2 + 1;
    for (; steps < 0; ++steps) allowed = allowed * 2 / 3;
    return allowed;
  }

  // Few sparse puzzles are Easy, so that search is also steered by how many candidates naked
  // singles leave. The other levels are common enough to be met by chance.
  int hardness() const {
    if (!seeks_easy_) return 0;
    Placed placed;
    u8 empty[81];
    int left = 0, candidates = 0;
    for (int cell = 0; cell < 81; ++cell) {
      placed.toggle(cell, 1u << puzzle_[cell] >> 1);
      if (!puzzle_[cell]) empty[left++] = cell;
    }
    for (int before = 82; left < before;) {
      before = left;
      left = candidates = 0;
      for (int index = 0; index < before; ++index) {
        const u32 digits = placed.fitting(empty[index]);
        if (without_lowest(digits)) {
          empty[left++] = empty[index];
          candidates += count_bits(digits);
        } else {
          placed.toggle(empty[index], digits);
        }
      }
    }
    return candidates / kCandidatesPerStep;
  }

  Orbit drawn_givens() { return Orbit(givens_[random_.below(count_)], symmetry_); }

  bool can_move(const Orbit& from, const Orbit& to) const {
    return from.size == to.size && !puzzle_[to.cells[0]];
  }

  // The digits that neither the cell nor its peers hold, as bits 1 to 9.
  u32 fitting(int cell) const {
    u32 seen = 0;
    for (const u8 unit : kUnits.of_cell[cell]) {
      for (const u8 peer : kUnits.cells[unit]) seen |= 1u << puzzle_[peer];
    }
    return kAllDigits << 1 & ~seen;
  }

  bool write_any(int cell, u32 digits) {
    if (!digits) return false;
    for (u32 skip = random_.below(count_bits(digits)); skip; --skip)
      digits = without_lowest(digits);
    puzzle_[cell] = lowest_bit(digits);
    return true;
  }

  void list_givens() {
    count_ = 0;
    for (int cell = 0; cell < 81; ++cell) {
      if (puzzle_[cell]) givens_[count_++] = cell;
    }
  }

  int count(int limit) {
    const int solutions = count_solutions(Board::of(planes_of(puzzle_)), limit);
    work_ += kCountCost + solutions;
    return solutions;
  }

  Random random_;
  const bool movable_;
  const int symmetry_;
  u8* const puzzle_;
  u8 givens_[81];
  int count_ = 0, solutions_ = 0, hardness_ = 0, work_ = 0;
  bool seeks_easy_ = false;
};

}  // namespace NF_PATH
