// Takes the constraints round and round, until none of them rules out anything more.
#pragma once

#include "constraints.h"
#include "totals.h"

namespace NF_PATH::variants {

// The digits that have just two places left in a unit, and those that have three.
struct Scarce {
  uint16_t twice, thrice;
};

class Propagator {
 public:
  Constraints constraints;
  Board board;
  // For each unit, as it was last seen.
  Scarce scarce[kMostUnits];
  // Locked candidates save many guesses, but an easy puzzle is solved sooner without them.
  bool locks_candidates;
  // The constraint that found the last contradiction, or null if a cell ran out of candidates.
  const Constraint* broken;

  // False on a contradiction.
  bool settle() {
    const int words = (constraints.size + 63) / 64;
    Constraints::Choice due = {};
    broken = nullptr;
    for (int next = 0; board.fill_naked_singles();) {
      for (const int cell : board.changed) {
        for (int at = 0; at < words; ++at) due.words[at] |= constraints.on_cell[cell].words[at];
      }
      for (board.changed = {}; !board.changed;) {
        if ((next = next_due(due, next, words)) < 0) return true;
        due.drop(next);
        if (apply(next)) continue;
        broken = &constraints[next];
        return false;
      }
    }
    return false;
  }

 private:
  // The first from here on, going round to the start if need be; or -1.
  static int next_due(const Constraints::Choice& due, int from, int words) {
    int at = from >> 6;
    u64 bits = due.words[at] >> (from & 63) << (from & 63);
    for (int left = words; !bits; --left) {
      if (!left) return -1;
      at = at + 1 < words ? at + 1 : 0;
      bits = due.words[at];
    }
    return 64 * at + __builtin_ctzll(bits);
  }

  bool apply(int index) {
    const Constraint& constraint = constraints[index];
    switch (constraint.kind) {
      case Constraint::kUnit:
        return filter_unit(constraint, scarce[index]);
      case Constraint::kCage:
        return filter_cage(board, constraint, constraints.combinations);
      case Constraint::kSum:
        return filter_sum(board, constraint, constraint.split);
      case Constraint::kLeftovers:
        return filter_leftovers(constraint);
    }
  }

  // Looks only at digits that are down to one place, or have newly come down to two or three.
  bool filter_unit(const Group& unit, Scarce& last_seen) {
    u32 once = 0, twice = 0, thrice = 0, more = 0;
    for (const int cell : unit.cells) {
      more |= thrice & board.marks[cell];
      thrice |= twice & board.marks[cell];
      twice |= once & board.marks[cell];
      once |= board.marks[cell];
    }
    if (((once | once >> kPlacedShift) & kCandidateBits) != board.rules->all_digits) return false;
    const Scarce now = {uint16_t(twice & ~thrice), uint16_t(thrice & ~more)};
    Digits digits = once & ~twice & kCandidateBits;
    if (locks_candidates)
      digits |= (now.twice & ~last_seen.twice) | (now.thrice & ~last_seen.thrice);
    last_seen = now;
    for (const int digit : Each{digits}) {
      if (!board.confine(digit, unit.set)) return false;
    }
    return true;
  }

  bool filter_leftovers(const Constraint& law) {
    u32 marks[2] = {};
    Cells sides[2] = {};
    for (int at = 0; at < law.cells.size; ++at) {
      marks[at < law.split] |= board.marks[law.cells[at]];
      sides[at < law.split].add(law.cells[at]);
    }
    for (int side = 0; side < 2; ++side) {
      const u32 other = marks[!side];
      for (const int cell : sides[side] & board.open) {
        if (!board.keep(cell, other | other >> kPlacedShift)) return false;
      }
      for (const int digit : Each{(other & ~marks[side]) >> kPlacedShift}) {
        if (!board.confine(digit, sides[side])) return false;
      }
    }
    return true;
  }
};

}  // namespace NF_PATH::variants
