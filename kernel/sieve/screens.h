// Screens for the techniques that have no finder in the rater, or a narrower one.
//
// A screen is false only if its techniques would find nothing. It may be true in vain. Each expects
// a position that has a solution, and no single open.
#pragma once

#include "../rating/patterns/groups.h"
#include "../rating/position.h"

namespace ninefold::rating {

inline CellSet places_in(const Position& position, int digit, int unit) {
  return position.places(digit) & kShapes.unit[unit];
}

inline CellSet having_any(const Position& position, unsigned digits) {
  CellSet cells = {};
  for (int digit : Bits(digits)) cells |= position.places(digit);
  return cells;
}

// The cells whose two digits are those of this one, itself included.
inline CellSet twins_of(const Position& position, int cell) {
  return position.pairs - having_any(position, kAllNine & ~position.digits_in(cell));
}

// Whether one of a pair's digits sees two twins that are three or more links apart.
inline bool has_remote_twins(const Position& position) {
  for (int start : position.pairs) {
    const CellSet victims = having_any(position, position.digits_in(start)) & kShapes.peers[start];
    CellSet ring = CellSet::of(start), unmet = twins_of(position, start) - ring;
    for (int links = 0; ring; ++links) {
      CellSet seen = {};
      for (int cell : ring) seen |= kShapes.peers[cell];
      if (links >= 3 && (seen & victims)) return true;
      ring = seen & unmet, unmet -= seen;
    }
  }
  return false;
}

// Whether a place rules out one of a unit's two, and so empties a box or another unit with two.
inline bool has_turbot(const Position& position) {
  for (int digit = 0; digit < 9; ++digit) {
    CellSet links[kUnits];
    int count = 0;
    for (int unit = 0; unit < kUnits; ++unit)
      if (const CellSet places = places_in(position, digit, unit))
        if (unit < kRows || places.size() == 2) links[count++] = places;
    for (int first = 0; first < count; ++first) {
      if (links[first].size() != 2) continue;
      for (int forced : links[first]) {
        const int other = (links[first] - CellSet::of(forced)).first();
        for (int victim : (position.places(digit) & kShapes.peers[other]) - links[first])
          for (int second = 0; second < count; ++second)
            if (links[second].lies_in(kShapes.peers[victim] | kShapes.peers[forced])) return true;
      }
    }
  }
  return false;
}

// The places of some way to put a digit in each of the `rows`, or none if there is no way.
inline CellSet layout(CellSet free, unsigned rows) {
  const unsigned later = rows & (rows - 1);
  for (int cell : free& kShapes.unit[kRows + __builtin_ctz(rows)]) {
    if (!later) return CellSet::of(cell);
    if (const CellSet rest = layout(free - kShapes.peers[cell], later))
      return rest | CellSet::of(cell);
  }
  return {};
}

// No argument about one digit can remove a place that some layout of that digit uses.
inline bool has_unusable_place(const Position& position) {
  for (int digit = 0; digit < 9; ++digit) {
    const CellSet places = position.places(digit);
    unsigned rows = 0;
    for (int cell : places) rows |= 1 << cell / 9;
    for (CellSet untried = places; untried;) {
      const CellSet used = layout(places - kShapes.peers[untried.first()], rows);
      if (!used) return true;
      untried -= used;
    }
  }
  return false;
}

// Whether two twins see all of one digit's places in a unit, and a place of their other digit.
inline bool has_w_wing(const Position& position) {
  for (int left : position.pairs)
    for (int right : twins_of(position, left) - kShapes.peers[left]) {
      if (right <= left) continue;
      const CellSet by_either = kShapes.peers[left] | kShapes.peers[right];
      const CellSet by_both = kShapes.peers[left] & kShapes.peers[right];
      for (int digit : Bits(position.digits_in(left))) {
        if (!(having_any(position, position.digits_in(left) ^ 1 << digit) & by_both)) continue;
        for (int unit = 0; unit < kUnits; ++unit)
          if (const CellSet bridge = places_in(position, digit, unit))
            if (bridge.size() == 2 && bridge.lies_in(by_either)) return true;
      }
    }
  return false;
}

// The sets of a unit's cells, outside a Sue de Coq's core, that must take some of the core's
// digits.
class Arms {
 public:
  struct Arm {
    uint16_t places, digits;
    int8_t taken;
  };

  Arms(const Position& position, int unit, CellSet core, unsigned core_digits) {
    Groups groups;
    for (int place = 0; place < 9; ++place) {
      const int cell = kTables.cell_of[unit][place];
      if (position.digits_in(cell) && !core.has(cell)) groups.add(place, position.digits_in(cell));
    }
    groups.each([&](unsigned places, unsigned digits) {
      if (kTables.size[core_digits & ~digits] < 2) return;  // The other arm needs two.
      const int taken = kTables.size[places] - kTables.size[digits & ~core_digits];
      if (taken > 0) arms_[count_++] = {uint16_t(places), uint16_t(digits), int8_t(taken)};
    });
  }

  const Arm* begin() const { return arms_; }
  const Arm* end() const { return arms_ + count_; }

 private:
  Arm arms_[128];
  int count_ = 0;
};

inline bool has_sue_de_coq_on(const Position& position, CellSet core, int line, int box) {
  unsigned digits = 0;
  for (int cell : core) digits |= position.digits_in(cell);
  const int surplus = kTables.size[digits] - core.size();
  if (surplus < 2) return false;
  const auto removes = [&](int unit, Arms::Arm own, Arms::Arm other) {
    CellSet rest = kShapes.unit[unit] - core;
    for (int place : Bits(own.places)) rest.remove(kTables.cell_of[unit][place]);
    return bool(rest & having_any(position, own.digits | (digits & ~other.digits)));
  };
  const Arms in_line(position, line, core, digits);
  if (in_line.begin() == in_line.end()) return false;
  for (Arms::Arm box_arm : Arms(position, box, core, digits))
    for (Arms::Arm line_arm : in_line)
      if (line_arm.taken + box_arm.taken == surplus && !(line_arm.digits & box_arm.digits & digits))
        if (removes(line, line_arm, box_arm) || removes(box, box_arm, line_arm)) return true;
  return false;
}

inline bool has_sue_de_coq(const Position& position) {
  for (int line = kRows; line < kUnits; ++line)
    for (int box = kBoxes; box < kRows; ++box) {
      const CellSet crossing = position.empty & kShapes.unit[line] & kShapes.unit[box];
      if (!crossing.has_several()) continue;
      if (has_sue_de_coq_on(position, crossing, line, box)) return true;
      if (crossing.size() == 3)
        for (int cell : crossing)
          if (has_sue_de_coq_on(position, crossing - CellSet::of(cell), line, box)) return true;
    }
  return false;
}

// Whether some candidate makes a rival of its own true, by a chain that does not branch. Its strong
// links are in the first `kinds` of a candidate's requirements: 1 for cells only, or all 4.
inline bool has_chain(const Board& board, int kinds) {
  // What a harmless candidate makes true is harmless too.
  bool is_harmless[kCandidates] = {};
  for (int cell = 0; cell < kCells; ++cell)
    for (int start : board.members(cell)) {
      if (is_harmless[start]) continue;
      bool is_true[kCandidates] = {};
      uint16_t queue[kCandidates];
      int count = 0;
      queue[count++] = uint16_t(start), is_true[start] = true;
      for (int next = 0; next < count; ++next)
        for (Seat seat : kCover.seats[queue[next]])
          for (int off : Members(seat.requirement, board.open[seat.requirement] & ~seat.bit)) {
            if (off == start) return true;
            for (int kind = 0; kind < kinds; ++kind) {
              const Seat link = kCover.seats[off][kind];
              const unsigned others = board.open[link.requirement] & ~link.bit;
              if (!is_single(others)) continue;
              const int on = *Members(link.requirement, others);
              if (!is_true[on]) queue[count++] = uint16_t(on), is_true[on] = is_harmless[on] = true;
            }
          }
    }
  return false;
}

}  // namespace ninefold::rating
