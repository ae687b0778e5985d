// A puzzle's rules, read from the table that variants.h describes.
#pragma once

#include "sets.h"
#include "variants.h"

namespace NF_PATH::variants {

// Up to 16 cells, both as a set and as a list, and what they add up to if that is known.
struct Group {
  Cells set = {};
  List<u8, kMostSide> cells;
  int total = 0;

  Group() = default;
  explicit Group(const Cells& members, int total = 0) : set(members), total(total) {
    for (const int cell : members) cells.add(cell);
  }

  void add(int cell) {
    set.add(cell);
    cells.add(cell);
  }
};

constexpr int kMostUnits = 6 * kMostSide + NF_MOST_GROUPS;

struct Rules {
  int side, cell_count;
  Digits all_digits;
  Cells all_cells;
  bool has_boxes;
  // The rows, the columns, the boxes or pieces if there are any, and then the rest.
  List<Group, kMostUnits> units;
  // Only those with a total. The others do no more than make peers.
  List<Group, NF_MOST_GROUPS> cages;
  Cells peers[kMostCells];

  enum Reading { kAsStated, kWithImpliedUnits };

  void read(const u8* table, Reading reading) {
    begin(table[0]);
    has_boxes = table[1];
    read_groups(table + 2, reading);
  }

  // Rows and columns, and nothing else yet.
  void begin(int new_side) {
    side = new_side;
    cell_count = side * side;
    all_digits = (1u << side) - 1;
    all_cells = {};
    has_boxes = false;
    units.size = cages.size = 0;
    for (int cell = 0; cell < cell_count; ++cell) peers[cell] = {};
    for (int line = 0; line < 2 * side; ++line) {
      Group unit;
      for (int at = 0; at < side; ++at) {
        unit.add(line < side ? line * side + at : at * side + line - side);
      }
      add_unit(unit);
      all_cells |= unit.set;
    }
  }

  void read_groups(const u8* groups, Reading reading) {
    while (const int size = *groups++) {
      const int kind = *groups++;
      Group group;
      for (int at = 0; at < size; ++at) group.add(*groups++);
      if (kind == NF_UNIT) {
        add_unit(group);
      } else if (kind == NF_IMPLIED_UNIT) {
        if (reading == kWithImpliedUnits) add_unit(group);
      } else {
        group.total = kind;
        add_cage(group);
      }
    }
  }

  void add_unit(const Group& unit) {
    units.add(unit);
    join(unit);
  }

  void add_cage(const Group& cage) {
    if (cage.total) cages.add(cage);
    join(cage);
  }

  int unit_total() const { return side * (side + 1) / 2; }
  const Group& box(int number) const { return units[2 * side + number]; }

  // Whether every two of the cells are peers.
  bool all_differ(const Cells& cells) const {
    for (const int cell : cells) {
      Cells strangers = cells - peers[cell];
      strangers.drop(cell);
      if (strangers) return false;
    }
    return true;
  }

  // The cells that share an edge with a cell.
  List<u8, 4> neighbours(int cell) const {
    List<u8, 4> found;
    if (cell >= side) found.add(cell - side);
    if (cell % side) found.add(cell - 1);
    if ((cell + 1) % side) found.add(cell + 1);
    if (cell + side < cell_count) found.add(cell + side);
    return found;
  }

  // The cells outside a set that share an edge with it.
  Cells border_of(const Cells& cells) const {
    Cells border = {};
    for (const int cell : cells) {
      for (const int next : neighbours(cell)) border.add(next);
    }
    return border - cells;
  }

 private:
  void join(const Group& group) {
    for (const int cell : group.cells) {
      peers[cell] |= group.set;
      peers[cell].drop(cell);
    }
  }
};

}  // namespace NF_PATH::variants
