// The four levels. A technique only removes candidates, and no removal prevents another. So a
// level's techniques reach the same board in whatever order they are tried.
#pragma once

#include "../search/branching.h"
#include "units.h"

namespace NF_PATH {

// Easy and Medium: fills cells by singles alone.
class Singles {
 public:
  explicit Singles(const u8* grid) {
    for (int cell = 0; cell < 81; ++cell) {
      placed_.toggle(cell, 1u << grid[cell] >> 1);
      empty_[left_] = cell;
      left_ += !grid[cell];
    }
  }

  bool finish(bool with_hidden) {
    for (int before = 82; left_ && left_ < before;) {
      before = left_;
      fill([](int, u32 digits) { return without_lowest(digits) ? 0 : digits; });
      if (with_hidden) fill_hidden();
    }
    return !left_;
  }

 private:
  void fill_hidden() {
    u32 once[27] = {}, twice[27] = {};
    for (int index = 0; index < left_; ++index) {
      const u32 digits = placed_.fitting(empty_[index]);
      for (const u8 unit : kUnits.of_cell[empty_[index]]) {
        twice[unit] |= once[unit] & digits;
        once[unit] |= digits;
      }
    }
    fill([&](int cell, u32 digits) {
      const u8* units = kUnits.of_cell[cell];
      return digits & ~(twice[units[0]] & twice[units[1]] & twice[units[2]]);
    });
  }

  // `forced(cell, candidates)` gives the bit of the digit that the cell must hold, or 0.
  NF_INLINE void fill(auto forced) {
    int kept = 0;
    for (int index = 0; index < left_; ++index) {
      const int cell = empty_[index];
      const u32 digit_bit = forced(cell, placed_.fitting(cell));
      if (digit_bit) placed_.toggle(cell, digit_bit);
      empty_[kept] = cell;
      kept += !digit_bit;
    }
    left_ = kept;
  }

  Placed placed_;
  u8 empty_[81];
  int left_ = 0;
};

// Hard: the search's singles and locked candidates, and subsets when none of those is left.
class Subsets {
 public:
  explicit Subsets(const Planes& givens) : board_(Board::of(givens)) {}

  bool finish() {
    do {
      if (!board_.settle()) return false;
      if (Undecided::of(board_).none()) return true;
      progressed_ = false;
      for (int cell = 0; cell < 81; ++cell) candidates_[cell] = board_.candidates(Spot::of(cell));
      for (const u8* unit : kUnits.cells) search(unit);
    } while (progressed_);
    return false;
  }

 private:
  void search(const u8* unit) {
    size_ = 0;
    for (int index = 0; index < 9; ++index) {
      cells_[size_] = unit[index];
      size_ += without_lowest(candidates_[unit[index]]) != 0;
    }
    if (size_ < 4) return;  // Any subset here would leave a single, and there are none.
    naked_subsets();
    if (size_ > 5) hidden_pairs();  // With fewer, the other cells are a naked pair or triple.
  }

  void naked_subsets() {
    for (int a = 0; a < size_; ++a) {
      if (count_bits(digits(a)) > 3) continue;
      for (int b = a + 1; b < size_; ++b) {
        const u32 both = digits(a) | digits(b), pair = 1 << a | 1 << b;
        if (count_bits(both) == 2) strike(both, ~pair);
        if (count_bits(both) != 3) continue;
        for (int c = b + 1; c < size_; ++c) {
          if (!(digits(c) & ~both)) strike(both, ~(pair | 1 << c));
        }
      }
    }
  }

  void hidden_pairs() {
    u32 once = 0, twice = 0, thrice = 0;
    for (int index = 0; index < size_; ++index) {
      thrice |= twice & digits(index);
      twice |= once & digits(index);
      once |= digits(index);
    }
    for (int a = 0; a < size_; ++a) {
      const u32 rare = digits(a) & twice & ~thrice;
      if (!without_lowest(rare)) continue;
      for (int b = a + 1; b < size_; ++b) {
        if (count_bits(rare & digits(b)) == 2) strike(~(rare & digits(b)), 1 << a | 1 << b);
      }
    }
  }

  u32 digits(int index) const { return candidates_[cells_[index]]; }

  // Strikes from the board only: candidates_ stays as it was until the board has settled again.
  void strike(u32 doomed, u32 indexes) {
    for (int index = 0; index < size_; ++index) {
      if (!(indexes >> index & 1)) continue;
      for (u32 left = digits(index) & doomed; left; left = without_lowest(left)) {
        board_.remove(Spot::of(cells_[index]), lowest_bit(left));
        progressed_ = true;
      }
    }
  }

  Board board_;
  u32 candidates_[81];
  u8 cells_[9];  // The undecided cells of the unit in hand.
  int size_;
  bool progressed_;
};

inline Planes planes_of(const u8* grid) {
  Planes planes;
  read_planes(grid, false, planes);
  return planes;
}

// Whether the techniques of `level`, up to Hard, finish a grid that has a solution.
inline bool finishes(int level, const u8* grid) {
  if (level == NF_HARD) return Subsets(planes_of(grid)).finish();
  return Singles(grid).finish(level == NF_MEDIUM);
}

// The level of a grid that has exactly one solution.
inline nf_level level_of(const u8* grid) {
  Singles singles(grid);
  if (singles.finish(false)) return NF_EASY;
  if (singles.finish(true)) return NF_MEDIUM;
  return finishes(NF_HARD, grid) ? NF_HARD : NF_EXPERT;
}

}  // namespace NF_PATH
