// The patterns that a dynamic trail may use when it has no single left: locked candidates, hidden
// pairs, naked pairs and X-wings. They differ from the ladder's finders in naming their premises.
//
// All four are one idea. Take n requirements, the base, whose members all lie in n others, the
// cover. The base uses up the cover, so the cover's other members are false. This depends on the
// base having lost its members outside the cover, so those are the premises.
#pragma once

#include "trail.h"

namespace ninefold::rating {

class Patterns {
 public:
  // Adds every removal of the first technique that has any.
  static void add_to(Trail& trail, uint64_t& nodes) {
    nodes += kRequirements;
    add_locked_candidates(trail);
    if (!trail.has_waiting_nodes()) add_hidden_pairs(trail);
    if (!trail.has_waiting_nodes()) add_naked_pairs(trail);
    if (!trail.has_waiting_nodes()) add_x_wings(trail);
  }

 private:
  template <int N>
  static bool lies_in(int candidate, const int (&requirements)[N]) {
    for (Seat seat : kCover.seats[candidate])
      for (int requirement : requirements)
        if (seat.requirement == requirement) return true;
    return false;
  }

  template <int N>
  static void cover(Trail& trail, const int (&base)[N], const int (&covers)[N]) {
    bool opened = false;
    for (int cover : covers)
      for (int rival : trail.board().members(cover)) {
        if (lies_in(rival, base)) continue;
        if (!opened) {
          trail.open_lemma();
          for (int requirement : base)
            for (int member : trail.start().members(requirement))
              if (!lies_in(member, covers)) trail.premise(member);
          opened = true;
        }
        trail.conclude_false(rival);
      }
  }

  static void add_locked_candidates(Trail& trail) {
    add_locked(trail, kBoxes, kColumns);
    add_locked(trail, kBoxes, kRows);
    add_locked(trail, kColumns, kBoxes);
    add_locked(trail, kRows, kBoxes);
  }

  static void add_locked(Trail& trail, int homes, int covers) {
    for (int home = homes; home < homes + 9; ++home)
      for (int unit = covers; unit < covers + 9; ++unit) {
        const unsigned shared = kTables.shared[home][unit];
        for (int digit = 0; shared && digit < 9; ++digit) {
          const unsigned open = trail.board().open[requirement_of(home, digit)];
          if (open & (open - 1) && !(open & ~shared))
            cover(trail, {requirement_of(home, digit)}, {requirement_of(unit, digit)});
        }
      }
  }

  // Calls `visit(i, j, a, b)` whenever requirements i and j, of nine, both have just members a and
  // b.
  template <class Nth, class Visit>
  static void each_twin(const Board& board, Nth requirement, Visit visit) {
    for (int second = 1; second < 9; ++second) {
      const unsigned open = board.open[requirement(second)];
      if (!is_pair(open)) continue;
      for (int first = 0; first < second; ++first)
        if (board.open[requirement(first)] == open)
          visit(first, second, __builtin_ctz(open), __builtin_ctz(open & (open - 1)));
    }
  }

  static void add_hidden_pairs(Trail& trail) {
    for (int units : kUnitOrder)
      for (int unit = units; unit < units + 9; ++unit) {
        const auto requirement = [&](int digit) { return requirement_of(unit, digit); };
        const auto cell = [&](int place) { return int(kTables.cell_of[unit][place]); };
        each_twin(trail.board(), requirement, [&](int i, int j, int a, int b) {
          if (trail.start().empty_cells(unit) > 4)
            cover(trail, {requirement(i), requirement(j)}, {cell(a), cell(b)});
        });
      }
  }

  static void add_naked_pairs(Trail& trail) {
    for (int units : kUnitOrder)
      for (int unit = units; unit < units + 9; ++unit) {
        const auto cell = [&](int place) { return int(kTables.cell_of[unit][place]); };
        each_twin(trail.board(), cell, [&](int i, int j, int a, int b) {
          cover(trail, {cell(i), cell(j)}, {requirement_of(unit, a), requirement_of(unit, b)});
        });
      }
  }

  static void add_x_wings(Trail& trail) {
    add_x_wings(trail, kColumns, kRows);
    add_x_wings(trail, kRows, kColumns);
  }

  static void add_x_wings(Trail& trail, int lines, int crossing) {
    for (int digit = 0; digit < 9; ++digit) {
      const auto requirement = [&](int line) { return requirement_of(lines + line, digit); };
      each_twin(trail.board(), requirement, [&](int i, int j, int a, int b) {
        cover(trail, {requirement(i), requirement(j)},
              {requirement_of(crossing + a, digit), requirement_of(crossing + b, digit)});
      });
    }
  }
};

}  // namespace ninefold::rating
