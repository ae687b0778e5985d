// The patterns that a dynamic chain may use when its singles run dry.
//
// All four are one idea: when the members left in n base houses lie within n cover houses, the
// cover's other members are false. The premises are the struck members of the base off the cover.
#pragma once

#include "trail.h"

namespace ninefold::rating {

class Patterns {
 public:
  // Adds all that the first fruitful technique gives.
  static void add_to(Trail& trail, uint64_t& nodes) {
    nodes += kHouses;
    add_locked_candidates(trail);
    if (!trail.has_waiting_nodes()) add_hidden_pairs(trail);
    if (!trail.has_waiting_nodes()) add_naked_pairs(trail);
    if (!trail.has_waiting_nodes()) add_x_wings(trail);
  }

 private:
  template <int N>
  static bool lies_in(int candidate, const int (&houses)[N]) {
    for (Seat seat : kTables.seats[candidate])
      for (int house : houses)
        if (seat.house == house) return true;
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
          for (int house : base)
            for (int member : trail.start().members(house))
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
          const unsigned open = trail.board().open[house_of(home, digit)];
          if (open & (open - 1) && !(open & ~shared))
            cover(trail, {house_of(home, digit)}, {house_of(unit, digit)});
        }
      }
  }

  // Calls `visit(i, j, a, b)` for each two of nine houses whose members are both just a and b.
  template <class House, class Visit>
  static void each_twin(const Board& board, House house, Visit visit) {
    for (int second = 1; second < 9; ++second) {
      const unsigned open = board.open[house(second)];
      if (!is_pair(open)) continue;
      for (int first = 0; first < second; ++first)
        if (board.open[house(first)] == open)
          visit(first, second, __builtin_ctz(open), __builtin_ctz(open & (open - 1)));
    }
  }

  static void add_hidden_pairs(Trail& trail) {
    for (int units : kUnitOrder)
      for (int unit = units; unit < units + 9; ++unit) {
        const auto house = [&](int digit) { return house_of(unit, digit); };
        const auto cell = [&](int place) { return int(kTables.cell_of[unit][place]); };
        each_twin(trail.board(), house, [&](int i, int j, int a, int b) {
          if (trail.start().empty_cells(unit) > 4)
            cover(trail, {house(i), house(j)}, {cell(a), cell(b)});
        });
      }
  }

  static void add_naked_pairs(Trail& trail) {
    for (int units : kUnitOrder)
      for (int unit = units; unit < units + 9; ++unit) {
        const auto cell = [&](int place) { return int(kTables.cell_of[unit][place]); };
        each_twin(trail.board(), cell, [&](int i, int j, int a, int b) {
          cover(trail, {cell(i), cell(j)}, {house_of(unit, a), house_of(unit, b)});
        });
      }
  }

  static void add_x_wings(Trail& trail) {
    add_x_wings(trail, kColumns, kRows);
    add_x_wings(trail, kRows, kColumns);
  }

  static void add_x_wings(Trail& trail, int lines, int crossing) {
    for (int digit = 0; digit < 9; ++digit) {
      const auto house = [&](int line) { return house_of(lines + line, digit); };
      each_twin(trail.board(), house, [&](int i, int j, int a, int b) {
        cover(trail, {house(i), house(j)},
              {house_of(crossing + a, digit), house_of(crossing + b, digit)});
      });
    }
  }
};

}  // namespace ninefold::rating
