// Wings: a few cells that must hold a certain digit somewhere among themselves.
#pragma once

#include "../position.h"
#include "groups.h"

namespace ninefold::rating {

// The first XY-wing, whose pivot has two candidates, or XYZ-wing, whose pivot has three.
inline Move pivot_wing(const Position& position, int size) {
  for (int pivot : position.empty) {
    if (position.count_in(pivot) != size) continue;
    const unsigned digits = position.digits_in(pivot);
    CellSet pincers = {};
    for (int cell : position.pairs & kShapes.peers[pivot])
      if (kTables.size[position.digits_in(cell) & digits] == size - 1) pincers.add(cell);
    for (int left : pincers) {
      pincers.remove(left);
      for (int right : pincers) {
        const unsigned shared = position.digits_in(left) & position.digits_in(right);
        const unsigned unshared = position.digits_in(left) ^ position.digits_in(right);
        if (!is_single(shared) || (digits & ~shared) != unshared) continue;
        const CellSet places = position.places(__builtin_ctz(shared));
        const CellSet wing = CellSet::of(pivot) | CellSet::of(left) | CellSet::of(right);
        if (const CellSet removes = seeing_all(wing & places, places)) {
          Move move = {size == 2 ? "xy-wing" : "xyz-wing"};
          move.removes.add(shared, removes);
          return move;
        }
      }
    }
  }
  return {};
}

// A larger wing has a body, which is n cells of a unit with n + 1 digits, and a tip, which is a
// cell with two of those digits. If the tip takes a digit whose places in the body it sees, the
// body must hold all its other digits. So the tip's other digit is in the tip or in the body.
class LargeWings {
 public:
  // The cheapest wing of `size` cells; of those, the one that removes most.
  static Move find(const Position& position, int size) {
    LargeWings search(position, size);
    for (int unit = 0; unit < kUnits; ++unit) search.try_unit(unit);
    return search.best_;
  }

 private:
  // Wings are compared by each of these in turn, and the least wins.
  struct Rank {
    int keys[5];
  };

  LargeWings(const Position& position, int size) : position_(position), size_(size) {}

  void try_unit(int unit) {
    // A body that fills the unit has only as many digits as cells.
    if ((position_.empty & kShapes.unit[unit]).size() < size_) return;
    Groups bodies;
    for (int place = 0; place < 9; ++place) {
      const unsigned digits = position_.digits_in(kTables.cell_of[unit][place]);
      if (digits && kTables.size[digits] <= size_) bodies.add(place, digits);
    }
    bodies.each(size_ - 1, size_,
                [&](unsigned places, unsigned digits) { try_body(unit, places, digits); });
  }

  void try_body(int unit, unsigned places, unsigned digits) {
    // A tip in the body's own unit would make a naked subset with it.
    CellSet tips = position_.pairs - kShapes.unit[unit];
    for (int other : Bits(kAllNine & ~digits)) tips -= position_.places(other);
    if (!tips) return;
    // The candidates that see every place that their digit has in the body.
    CandidateSet rivals = {};
    for (int digit : Bits(digits)) {
      rivals.of[digit] = position_.places(digit);
      for (int place : Bits(position_.board.open[requirement_of(unit, digit)] & places))
        rivals.of[digit] &= kShapes.peers[kTables.cell_of[unit][place]];
    }
    for (int tip : tips& rivals.cells()) try_tip(tip, rivals, unit, places);
  }

  void try_tip(int tip, const CandidateSet& rivals, int unit, unsigned places) {
    const unsigned pair = position_.digits_in(tip);
    const int one = __builtin_ctz(pair), other = __builtin_ctz(pair & (pair - 1));
    const bool by_one = rivals.of[one].has(tip), by_other = rivals.of[other].has(tip);
    // A tip that is linked by both digits takes one from the body either way, so the body holds all
    // the rest.
    const bool doubly_linked = by_one && by_other;
    if (!doubly_linked && !(rivals.of[by_one ? other : one] & kShapes.peers[tip])) return;
    CandidateSet removes = doubly_linked ? rivals : CandidateSet{};
    if (by_one) removes.of[other] = rivals.of[other] & kShapes.peers[tip];
    if (by_other) removes.of[one] = rivals.of[one] & kShapes.peers[tip];
    if (removes) offer(removes, doubly_linked, unit, places);
  }

  void offer(const CandidateSet& removes, bool doubly_linked, int unit, unsigned places) {
    int fullest = 0, candidates = 0;
    for (int place : Bits(places)) {
      const int count = position_.count_in(kTables.cell_of[unit][place]);
      fullest = count > fullest ? count : fullest;
      candidates += count;
    }
    const Tenths extra = extra_for(fullest);
    const Rank rank = {extra, -removes.size(), doubly_linked, fullest, candidates};
    if (!best_ || beats_the_best(rank, removes))
      best_ = {name(), removes, extra}, best_rank_ = rank;
  }

  bool beats_the_best(const Rank& rank, const CandidateSet& removes) const {
    for (int key = 0; key < 5; ++key)
      if (rank.keys[key] != best_rank_.keys[key]) return rank.keys[key] < best_rank_.keys[key];
    return removes < best_.removes;
  }

  // The Explainer prices a wing by how many candidates the fullest cell of its body has.
  Tenths extra_for(int fullest) const {
    if (size_ == 4) return fullest == 3;
    if (size_ == 5) return fullest == 3 ? 2 : fullest < 5;
    return 0;
  }

  const char* name() const {
    return size_ == 4   ? "wxyz-wing"
           : size_ == 5 ? "vwxyz-wing"
           : size_ == 6 ? "uvwxyz-wing"
                        : "tuvwxyz-wing";
  }

  const Position& position_;
  int size_;
  Move best_;
  Rank best_rank_;
};

}  // namespace ninefold::rating
