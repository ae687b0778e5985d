// A board cut into cages, for a new Killer. FROZEN, as part of the recipe.
//
// A cage is the cells that links join. Links are made and broken a whole orbit at a time, so the
// cages keep the symmetry that was asked for.
#pragma once

#include "filling.h"

namespace NF_PATH::variants {

class Cutting {
 public:
  static constexpr int kLargestUsualCage = 5, kLargestCage = 6;

  Cutting(const Rules& rules, const u8* solution, int symmetry)
      : rules_(&rules), solution_(solution), symmetry_(symmetry) {}

  // A cell's cage, or as much of it as shows that it is too large.
  Group cage_of(int start) const {
    Group cage;
    cage.add(start);
    for (int at = 0; at < cage.cells.size && cage.cells.size <= kLargestCage; ++at) {
      const int cell = cage.cells[at];
      cage.total += solution_[cell];
      for (const int direction : Each{links_[cell]}) {
        if (const int next = cell + step(direction); !cage.set.has(next)) cage.add(next);
      }
    }
    return cage;
  }

  // Joins a cell to one of its neighbours, unless no cage of at most `largest` cells can come of
  // it.
  bool join(int cell, int largest, Random& random) {
    const auto around = rules_->neighbours(cell);
    const int first = random.below(around.size);
    for (int turn = 0; turn < around.size; ++turn) {
      const int next = around[(first + turn) % around.size];
      if (cage_of(cell).set.has(next)) continue;
      set_link(cell, next, true);
      if (are_cages_sound(cell, largest)) return true;
      set_link(cell, next, false);
    }
    return false;
  }

  // Breaks a cell's cage into single cells.
  void dissolve(int start) {
    for (const int cell : cage_of(start).cells) {
      for (const int direction : Each{links_[cell]}) set_link(cell, cell + step(direction), false);
    }
  }

  // Joins each single cell to a neighbour, making a small cage by choice. One in `spared` is left.
  void join_singles(int spared, Random& random) {
    List<u8, kMostCells> singles;
    for (int cell = 0; cell < rules_->cell_count; ++cell) {
      if (!links_[cell]) singles.add(cell);
    }
    while (singles.size) {
      u8& drawn = singles[random.below(singles.size)];
      const int cell = drawn;
      drawn = singles[--singles.size];
      if (links_[cell] || !random.below(spared)) continue;
      for (int largest = 2 + random.below(2); largest <= kLargestUsualCage; ++largest) {
        if (join(cell, largest, random)) break;
      }
    }
  }

  int count_singles() const {
    int count = 0;
    for (int cell = 0; cell < rules_->cell_count; ++cell) count += !links_[cell];
    return count;
  }

 private:
  int step(int direction) const {
    const int steps[] = {-rules_->side, -1, 1, rules_->side};
    return steps[direction];
  }

  void set_link(int cell, int other, bool is_linked) {
    for (int turn = 0; turn < (symmetry_ == NF_ASYMMETRIC ? 1 : 4); ++turn) {
      int direction = 0;
      while (cell + step(direction) != other) ++direction;
      links_[cell] = (links_[cell] & ~(1 << direction)) | is_linked << direction;
      links_[other] = (links_[other] & ~(8 >> direction)) | is_linked << (3 - direction);
      cell = Orbit::image(cell, symmetry_, rules_->side);
      other = Orbit::image(other, symmetry_, rules_->side);
    }
  }

  bool are_cages_sound(int cell, int largest) const {
    for (const int image : Orbit(cell, symmetry_, rules_->side)) {
      const Group cage = cage_of(image);
      Digits digits = 0;
      for (const int member : cage.cells) digits |= 1u << solution_[member];
      // A cage as large as a unit would say nothing by its total.
      if (cage.cells.size > largest || cage.cells.size >= rules_->side) return false;
      if (count_bits(digits) < cage.cells.size) return false;
    }
    return true;
  }

  const Rules* rules_;
  const u8* solution_;
  int symmetry_;
  u8 links_[kMostCells] = {};  // A bit for each of up, left, right and down.
};

}  // namespace NF_PATH::variants
