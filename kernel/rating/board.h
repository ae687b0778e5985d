// A board as the members that each requirement has left.
//
// Two members of one requirement are weakly linked: they cannot both be true. The last two are
// strongly linked: they cannot both be false. So the searches need not tell cells from units.
#pragma once

#include "../requirements.h"

namespace ninefold::rating {

// The number of the first unit of each kind.
constexpr int kBoxes = 0, kRows = 9, kColumns = 18, kUnits = 27;
constexpr unsigned kAllNine = 0x1FF;
constexpr int kUnitOrder[] = {kBoxes, kColumns, kRows};  // in which patterns are looked for

inline constexpr ExactCover kCover(kRows, kColumns, kBoxes);

// A place is the index of a cell within a unit, and a set of places has a bit for each.
struct Tables {
  uint8_t cell_of[kUnits][9];
  uint8_t units_of[kCells][3];      // box, row, column
  uint16_t shared[kUnits][kUnits];  // the places of the first unit that lie in the second
  int8_t holder[kUnits][512];       // the other unit that holds all of two or more places, or -1
  uint8_t size[512];                // of a set of nine bits; quicker than a portable popcount
};

inline constexpr Tables kTables = [] {
  Tables tables{};
  for (int bits = 1; bits < 512; ++bits) tables.size[bits] = tables.size[bits / 2] + bits % 2;
  for (int unit = 0; unit < kUnits; ++unit)
    for (int place = 0; place < 9; ++place) {
      const int cell = kCover.members[requirement_of(unit, 0)][place] / 9;
      tables.cell_of[unit][place] = uint8_t(cell);
      tables.units_of[cell][unit / 9] = uint8_t(unit);
    }
  for (int unit = 0; unit < kUnits; ++unit) {
    for (int place = 0; place < 9; ++place)
      for (int other : tables.units_of[tables.cell_of[unit][place]])
        tables.shared[unit][other] |= 1 << place;
    for (int8_t& holder : tables.holder[unit]) holder = -1;
    for (int other = 0; other < kUnits; ++other) {
      const unsigned shared = other == unit ? 0 : tables.shared[unit][other];
      // Counts down through every subset of the shared places.
      for (unsigned places = shared; places; places = (places - 1) & shared)
        if (tables.size[places] > 1) tables.holder[unit][places] = int8_t(other);
    }
  }
  return tables;
}();

constexpr bool is_single(unsigned bits) { return bits && !(bits & (bits - 1)); }
constexpr bool is_pair(unsigned bits) { return is_single(bits & (bits - 1)); }

// The bit for a grid's digit, from 1 to 9; none for an empty cell.
constexpr unsigned digit_bit(int digit) { return digit >= 1 && digit <= 9 ? 1 << (digit - 1) : 0; }

// The indices of the bits that are set, for a range-based for.
class Bits {
 public:
  explicit Bits(unsigned bits) : bits_(bits) {}
  Bits begin() const { return *this; }
  int end() const { return 0; }
  bool operator!=(int) const { return bits_; }
  void operator++() { bits_ &= bits_ - 1; }
  int operator*() const { return __builtin_ctz(bits_); }

 private:
  unsigned bits_;
};

// The candidates that `bits` picks from a requirement, for a range-based for.
class Members {
 public:
  Members(int requirement, unsigned bits) : members_(kCover.members[requirement]), bits_(bits) {}
  Members begin() const { return *this; }
  int end() const { return 0; }
  bool operator!=(int) const { return bits_; }
  void operator++() { bits_ &= bits_ - 1; }
  int operator*() const { return members_[__builtin_ctz(bits_)]; }

 private:
  const uint16_t* members_;
  unsigned bits_;
};

struct Board {
  uint16_t
      open[kRequirements];  // the members that each requirement has left; none once it is filled

  // `masks` has the digits of each cell.
  void read(const uint16_t* masks) {
    for (auto& bits : open) bits = 0;
    for (int cell = 0; cell < kCells; ++cell)
      for (int candidate : Members(cell, masks[cell] & kAllNine))
        for (Seat seat : kCover.seats[candidate]) open[seat.requirement] |= seat.bit;
  }

  // The candidates that a grid's digits allow.
  void read_grid(const uint8_t* digits) {
    uint16_t used[kUnits] = {}, allowed[kCells];
    for (int cell = 0; cell < kCells; ++cell)
      for (int unit : kTables.units_of[cell]) used[unit] |= digit_bit(digits[cell]);
    for (int cell = 0; cell < kCells; ++cell) {
      allowed[cell] = digits[cell] ? 0 : kAllNine;
      for (int unit : kTables.units_of[cell]) allowed[cell] &= ~used[unit];
    }
    read(allowed);
  }

  Members members(int requirement) const { return {requirement, open[requirement]}; }

  bool has(int candidate) const {
    const Seat seat = kCover.seats[candidate][0];
    return open[seat.requirement] & seat.bit;
  }

  void strike(int candidate) {
    for (Seat seat : kCover.seats[candidate]) open[seat.requirement] &= ~seat.bit;
  }

  void place(int candidate) {
    for (Seat seat : kCover.seats[candidate])
      for (int member : members(seat.requirement)) strike(member);
  }

  int empty_cells(int unit) const {
    int count = 0;
    for (int cell : kTables.cell_of[unit]) count += open[cell] != 0;
    return count;
  }
};

}  // namespace ninefold::rating
