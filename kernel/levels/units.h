// The 27 units as tables, for the grader and the recipe, which work cell by cell.
#pragma once

#include "../search/vectors.h"

namespace NF_PATH {

constexpr u32 kAllDigits = 0777;

struct UnitTable {
  u8 cells[27][9];
  u8 of_cell[81][3];

  constexpr UnitTable() : cells{}, of_cell{} {
    int sizes[27] = {};
    for (int cell = 0; cell < 81; ++cell) {
      const int row = cell / 9, column = cell % 9;
      const int units[3] = {row, 9 + column, 18 + row / 3 * 3 + column / 3};
      for (int kind = 0; kind < 3; ++kind) {
        of_cell[cell][kind] = units[kind];
        cells[units[kind]][sizes[units[kind]]++] = cell;
      }
    }
  }
};
constexpr UnitTable kUnits;

// The digits that each unit holds so far, as nine bits.
class Placed {
 public:
  u32 fitting(int cell) const {
    const u8* units = kUnits.of_cell[cell];
    return kAllDigits & ~(digits_[units[0]] | digits_[units[1]] | digits_[units[2]]);
  }

  // Places a digit's bit, or takes it back.
  void toggle(int cell, u32 digit_bit) {
    for (const u8 unit : kUnits.of_cell[cell]) digits_[unit] ^= digit_bit;
  }

 private:
  u32 digits_[27] = {};
};

}  // namespace NF_PATH
