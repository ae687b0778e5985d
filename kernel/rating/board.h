// Candidates as an exact cover: 324 houses, each of which must keep exactly one of nine candidates.
//
//   house   0..80    a cell              its members are the cell's digits
//          81..161   a digit in a box    its members are the digit's places, row by row
//         162..242   a digit in a row
//         243..323   a digit in a column
//
// Two candidates of one house are weakly linked, and the last two strongly, so the searches need
// not tell cells from units. The order of houses and members settles ties, and with them scores.
#pragma once

#include <stdint.h>

namespace ninefold::rating {

constexpr int kCells = 81;
constexpr int kCandidates = 729;  // 9 * cell + digit, with digits counted from 0
constexpr int kHouses = 324;
constexpr int kBoxes = 0, kRows = 9, kColumns = 18, kUnits = 27;
constexpr unsigned kAllNine = 0x1FF;
constexpr int kUnitOrder[] = {kBoxes, kColumns, kRows};  // in which patterns are looked for

constexpr int house_of(int unit, int digit) { return kCells + 9 * unit + digit; }

struct Seat {
  uint16_t house;
  uint16_t bit;  // the candidate's bit among the members of that house
};

struct Tables {
  uint8_t cell_of[kUnits][9];
  uint8_t units_of[kCells][3];
  uint16_t shared[kUnits][kUnits];  // the places of the first unit that lie in the second
  int8_t cover[kUnits][512];        // the other unit that holds two or more places of a unit, or -1
  uint8_t size[512];                // of a set of members; quicker than a portable popcount
  uint16_t member[kHouses][9];
  Seat seats[kCandidates][4];  // cell, box, row, column
};

inline constexpr Tables kTables = [] {
  Tables tables{};
  for (int cell = 0; cell < kCells; ++cell) {
    const int row = cell / 9, column = cell % 9;
    const int units[] = {kBoxes + row / 3 * 3 + column / 3, kRows + row, kColumns + column};
    const int places[] = {row % 3 * 3 + column % 3, column, row};
    for (int kind = 0; kind < 3; ++kind) {
      tables.cell_of[units[kind]][places[kind]] = uint8_t(cell);
      tables.units_of[cell][kind] = uint8_t(units[kind]);
      for (int other : units) tables.shared[units[kind]][other] |= 1 << places[kind];
    }
    for (int digit = 0; digit < 9; ++digit) {
      const auto seat = [&](int kind, int house, int place) {
        tables.member[house][place] = uint16_t(9 * cell + digit);
        tables.seats[9 * cell + digit][kind] = {uint16_t(house), uint16_t(1 << place)};
      };
      seat(0, cell, digit);
      for (int kind = 0; kind < 3; ++kind)
        seat(kind + 1, house_of(units[kind], digit), places[kind]);
    }
  }
  for (int bits = 1; bits < 512; ++bits) tables.size[bits] = tables.size[bits / 2] + bits % 2;
  for (int unit = 0; unit < kUnits; ++unit) {
    for (int8_t& cover : tables.cover[unit]) cover = -1;
    for (int other = 0; other < kUnits; ++other) {
      const unsigned shared = other == unit ? 0 : tables.shared[unit][other];
      for (unsigned places = shared; places; places = (places - 1) & shared)
        if (tables.size[places] > 1) tables.cover[unit][places] = int8_t(other);
    }
  }
  return tables;
}();

constexpr bool is_single(unsigned bits) { return bits && !(bits & (bits - 1)); }
constexpr bool is_pair(unsigned bits) { return is_single(bits & (bits - 1)); }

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

// The candidates that `bits` picks from a house, for a range-based for.
class Members {
 public:
  Members(int house, unsigned bits) : members_(kTables.member[house]), bits_(bits) {}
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
  uint16_t open[kHouses];  // the members that each house has left; none once it is filled

  void read(const uint16_t* masks) {
    for (auto& bits : open) bits = 0;
    for (int cell = 0; cell < kCells; ++cell)
      for (int candidate : Members(cell, masks[cell] & kAllNine))
        for (Seat seat : kTables.seats[candidate]) open[seat.house] |= seat.bit;
  }

  // The candidates that a grid's digits allow.
  void read_grid(const uint8_t* digits) {
    uint16_t used[kUnits] = {}, allowed[kCells];
    for (int cell = 0; cell < kCells; ++cell)
      for (int unit : kTables.units_of[cell]) used[unit] |= 1 << digits[cell] % 16 >> 1;
    for (int cell = 0; cell < kCells; ++cell) {
      allowed[cell] = digits[cell] ? 0 : kAllNine;
      for (int unit : kTables.units_of[cell]) allowed[cell] &= ~used[unit];
    }
    read(allowed);
  }

  Members members(int house) const { return {house, open[house]}; }

  bool has(int candidate) const {
    const Seat seat = kTables.seats[candidate][0];
    return open[seat.house] & seat.bit;
  }

  void strike(int candidate) {
    for (Seat seat : kTables.seats[candidate]) open[seat.house] &= ~seat.bit;
  }

  void place(int candidate) {
    for (Seat seat : kTables.seats[candidate])
      for (int member : members(seat.house)) strike(member);
  }

  int empty_cells(int unit) const {
    int count = 0;
    for (int cell : kTables.cell_of[unit]) count += open[cell] != 0;
    return count;
  }
};

}  // namespace ninefold::rating
