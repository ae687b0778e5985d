// Classic Sudoku as an exact cover: 324 requirements, each met by exactly one of its nine members.
//
// A member is a candidate, numbered 9 * cell + digit, with digits counted from 0.
//
//   requirement   0..80         a cell needs a digit; its members are the cell's digits
//   81 + 9 * unit + digit       a unit needs that digit; its members are the places, row by row
//
// The rater and the prover's look-ahead number the units in different orders. Each settles ties by
// these numbers, so a change of order would change scores or proofs.
#pragma once

#include <stdint.h>

namespace ninefold {

constexpr int kCells = 81, kCandidates = 729, kRequirements = 324;

constexpr int requirement_of(int unit, int digit) { return kCells + 9 * unit + digit; }

// Where a candidate stands in one of its four requirements.
struct Seat {
  uint16_t requirement;
  uint16_t bit;  // the candidate's bit among that requirement's members
};

struct ExactCover {
  uint16_t members[kRequirements][9] = {};
  Seat seats[kCandidates][4] = {};  // in the order of the requirements' numbers, so the cell first

  // Takes the number of the first unit of each kind: 0, 9 and 18, in any order.
  constexpr ExactCover(int rows, int columns, int boxes) {
    for (int cell = 0; cell < kCells; ++cell) {
      const int row = cell / 9, column = cell % 9, box = row / 3 * 3 + column / 3;
      for (int digit = 0; digit < 9; ++digit) {
        const int candidate = 9 * cell + digit;
        add(candidate, cell, digit);
        add(candidate, requirement_of(rows + row, digit), column);
        add(candidate, requirement_of(columns + column, digit), row);
        add(candidate, requirement_of(boxes + box, digit), row % 3 * 3 + column % 3);
      }
    }
  }

 private:
  constexpr void add(int candidate, int requirement, int index) {
    members[requirement][index] = uint16_t(candidate);
    seats[candidate][requirement / kCells] = {uint16_t(requirement), uint16_t(1 << index)};
  }
};

}  // namespace ninefold
