// The two deadly patterns: unique rectangles and loops, and the bivalue universal grave.
#pragma once

#include "deadly.h"

namespace ninefold::rating {

// A loop is a set of cells that two digits could fill either way round. Its cells take two colours
// by turns, as they would take the digits, and each unit that it enters holds one of each colour.
class UniqueLoops {
 public:
  // The cheapest use of any loop; of those, the first of the lowest type.
  static Move find(const Position& position) {
    UniqueLoops search(position);
    CellSet untried = position.empty;
    for (int start : position.pairs) {
      untried.remove(start);
      search.pair_ = position.digits_in(start);
      search.free_ = untried;
      for (int digit : Bits(search.pair_)) search.free_ &= position.places(digit);
      if (search.free_.size() >= 3) search.grow({CellSet::of(start), {units_at(start), 0}, 0, 0});
    }
    return search.best_;
  }

 private:
  struct Loop {
    CellSet cells;
    unsigned entered[2];  // the units that hold a cell of each colour
    unsigned spare_digits;
    int spare_cells;
  };

  explicit UniqueLoops(const Position& position) : position_(position) {}

  static unsigned units_at(int cell) {
    unsigned units = 0;
    for (int unit : kTables.units_of[cell]) units |= 1 << unit;
    return units;
  }

  void grow(const Loop& loop) {
    const unsigned unfinished = loop.entered[0] ^ loop.entered[1];
    if (!unfinished) return use(loop.cells);
    const unsigned lines = unfinished >> kRows << kRows;  // Lines are finished before boxes.
    const int unit = __builtin_ctz(lines ? lines : unfinished);
    const int colour = loop.entered[0] >> unit & 1;  // the one that the unit lacks
    for (int cell : free_& kShapes.unit[unit]) {
      if (loop.entered[colour] & units_at(cell)) continue;
      const unsigned spare = position_.digits_in(cell) ^ pair_;
      Loop longer = loop;
      longer.cells.add(cell);
      longer.entered[colour] |= units_at(cell);
      longer.spare_digits |= spare;
      longer.spare_cells += spare != 0;
      // No type applies if over two cells have spare candidates, unless all have the same one.
      if (longer.spare_cells <= 2 || is_single(longer.spare_digits)) grow(longer);
    }
  }

  void use(CellSet cells) {
    CandidateSet escapes = {};
    escapes.add(kAllNine & ~pair_, cells);
    const Deadly loop(position_, escapes & position_.alive);
    const int length = cells.size();
    offer(length, 1, 0, loop.by_one_cell());
    offer(length, 2, 0, loop.by_one_digit());
    offer(length, 4, 0, loop.by_locked_digit());
    if (loop.exits() != 2) return;
    loop.each_naked_set([&](int size, int empty, const CandidateSet& removes) {
      // The Explainer sees a large naked set as the hidden one that it leaves.
      offer(length, 3, 2 * size <= empty ? size - 1 : empty - size - 2, removes);
    });
  }

  void offer(int length, int type, Tenths extra, const CandidateSet& removes) {
    static constexpr char kRectangles[][20] = {"unique-rectangle-1", "unique-rectangle-2",
                                               "unique-rectangle-3", "unique-rectangle-4"};
    if (!removes) return;
    extra += length <= 8 ? (length - 4) / 2 : 5;
    const bool is_better = extra != best_.extra ? extra < best_.extra : type < best_type_;
    if (best_ && !is_better) return;
    best_ = {length == 4 ? kRectangles[type - 1] : "unique-loop", removes, extra};
    best_type_ = type;
  }

  const Position& position_;
  unsigned pair_;
  CellSet free_;  // the cells that the loop may take
  Move best_;
  int best_type_ = 0;
};

// Finds the candidates without which every cell would have two digits, and every digit two places
// in each unit. Returns false if the board is not that close to a grave.
inline bool find_grave(const Position& position, CandidateSet& escapes) {
  for (int cell : position.empty - position.pairs) {
    // A digit is spare here if cells of two candidates already give it two places in some unit.
    unsigned spare = 0;
    for (int digit : Bits(position.digits_in(cell)))
      for (int unit : kTables.units_of[cell])
        spare |= (position.places(digit) & position.pairs & kShapes.unit[unit]).has_several()
                 << digit;
    if (!is_pair(position.digits_in(cell) & ~spare)) return false;
    escapes.add(spare, CellSet::of(cell));
  }
  for (int digit = 0; digit < 9; ++digit)
    for (CellSet unit : kShapes.unit) {
      const int kept = ((position.places(digit) - escapes.of[digit]) & unit).size();
      if (kept != 0 && kept != 2) return false;
    }
  return true;
}

// The cheapest way out of a bivalue universal grave.
inline Move grave(const Position& position) {
  CandidateSet escapes = {};
  if (!find_grave(position, escapes)) return {};
  const Deadly pattern(position, escapes);
  if (const CandidateSet removes = pattern.by_one_cell()) return {"bug-plus-one", removes};
  if (const CandidateSet removes = pattern.by_one_digit()) return {"bug", removes, 1};
  if (const CandidateSet removes = pattern.by_locked_digit()) return {"bug", removes, 1};
  Move best;
  pattern.each_naked_set([&](int size, int, const CandidateSet& removes) {
    if (!best || (size != best.extra ? size < best.extra : removes < best.removes))
      best = {"bug", removes, size};
  });
  return best;
}

}  // namespace ninefold::rating
