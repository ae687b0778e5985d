// Areas that are made of whole units, and so hold every digit a known number of times.
#pragma once

#include "rules.h"

namespace NF_PATH::variants {

struct Area {
  Cells cells;
  int units;
};

// Visits each run of adjacent rows, and of adjacent columns, short of the whole board.
void for_each_run(const Rules& rules, auto visit) {
  for (const int lines : (int[]){0, rules.side}) {
    for (int first = 0; first < rules.side; ++first) {
      Area run = {};
      for (int last = first; last < rules.side && ++run.units < rules.side; ++last) {
        run.cells |= rules.units[lines + last].set;
        visit(run);
      }
    }
  }
}

// The areas of the rule of 45. First come the units, one by one; then runs of lines; then each two
// boxes or pieces that share an edge.
struct Areas : List<Area, 7 * kMostCells / 2> {
  void list(const Rules& rules) {
    size = 0;
    for (const Group& unit : rules.units) add({unit.set, 1});
    for_each_run(rules, [&](const Area& run) {
      if (run.units > 1) add(run);
    });
    for (int first = 0; rules.has_boxes && first < rules.side; ++first) {
      const Cells border = rules.border_of(rules.box(first).set);
      for (int second = first + 1; second < rules.side; ++second) {
        if (border & rules.box(second).set) add({rules.box(first).set | rules.box(second).set, 2});
      }
    }
  }
};

// Totals can be added up only over cages that do not overlap, so an earlier cage shuts out a later.
inline List<const Group*, NF_MOST_GROUPS> separate_cages(const Rules& rules) {
  List<const Group*, NF_MOST_GROUPS> chosen;
  Cells covered = {};
  for (const Group& cage : rules.cages) {
    if (cage.set & covered) continue;
    covered |= cage.set;
    chosen.add(&cage);
  }
  return chosen;
}

}  // namespace NF_PATH::variants
