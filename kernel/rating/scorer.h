// Scoring a puzzle by solving it.
//
// The ladder is the scale's techniques in order, and each is a rung. Every step is taken from the
// lowest rung that has one, and the score is the highest value of any step.
#pragma once

#include "chains/moves.h"
#include "patterns/basics.h"
#include "patterns/exclusion.h"
#include "patterns/strong_links.h"
#include "patterns/uniqueness.h"
#include "patterns/wings.h"
#include "tally.h"

namespace ninefold::rating {

struct Limits {
  uint64_t nodes;  // the budget of the chain searches
  Tenths ceiling;  // the solve stops once the score is sure to be above this
  bool classic;
};

class Scorer {
 public:
  void start(const uint8_t* digits, Limits limits) {
    limits_ = limits, nodes_ = 0, at_least_ = 0, cell_ = 0;
    tally_.clear();
    filler_.start(digits);
    fill_directly();
    if (filler_.is_done()) return;
    position_.read(filler_.board);
    for (Changes& changes : unsearched_) changes = kEverything;
    rung_ = 0;
  }

  // Works until the score is known, or for about `nodes` chain nodes. Returns whether it is known.
  bool go_on(uint64_t nodes) {
    const uint64_t pause = nodes_ + nodes;
    while (!filler_.is_done() && !at_least_) {
      if (nodes_ > pause) return false;
      climb();
    }
    return true;
  }

  void report(Score& score) const {
    tally_.report(at_least_, score);
    for (int cell = 0; cell < kCells; ++cell) score.digits[cell] = filler_.digits[cell];
  }

 private:
  void fill_directly() {
    for (const DirectRung* rung = kDirectRungs; !filler_.is_done();) {
      if (filler_.take(rung->step)) {
        tally_.add(rung->technique, rung->value);
        rung = kDirectRungs;
      } else if (rung++->step == kHiddenTriple) {
        return;
      }
    }
  }

  // Tries the present rung, or the next cell of a forcing search on it.
  void climb() {
    const Rung& rung = kRungs[rung_];
    if (limits_.classic && !rung.is_classic) return void(++rung_);
    if (rung.value > limits_.ceiling && least_from_here() > limits_.ceiling) return give_up();
    const Move move = find(rung);
    if (nodes_ > limits_.nodes) return give_up();
    if (move) return take(move, rung.value + move.extra);
    if (cell_) return;
    unsearched_[rung_] = {};
    if (rung_ + 1 == kRungCount) return give_up();
    ++rung_;
  }

  Move find(const Rung& rung) {
    const Changes changes = unsearched_[rung_];
    switch (rung.family) {
      case Family::kPointing:
        return pointing(position_, changes);
      case Family::kClaiming:
        return claiming(position_, changes);
      case Family::kNakedSubset:
        return naked_subset(position_, rung.size, changes);
      case Family::kHiddenSubset:
        return hidden_subset(position_, rung.size, changes);
      case Family::kFish:
        return fish(position_, rung.size, changes);
      case Family::kStrongLinks:
        return StrongLinks::find(position_, rung.size, changes);
      case Family::kPivotWing:
        return pivot_wing(position_, rung.size);
      case Family::kLargeWing:
        return LargeWings::find(position_, rung.size);
      case Family::kUniqueLoop:
        return UniqueLoops::find(position_);
      case Family::kGrave:
        return grave(position_);
      case Family::kAlignedExclusion:
        return Exclusion::find(position_, rung.size);
      case Family::kSimpleChain:
        return simple_chains_.find(position_, nodes_);
      case Family::kNishio:
      case Family::kCases:
      case Family::kDynamicChain:
        return force_next_cell(rung, changes);
    }
    return {};
  }

  // Has a move only after the last cell, when `cell_` is 0 again.
  Move force_next_cell(const Rung& rung, Changes changes) {
    if (cell_ == 0) forcing_chains_.start(position_.board, rung, changes);
    forcing_chains_.search(cell_, nodes_);
    cell_ = (cell_ + 1) % kCells;
    return cell_ ? Move{} : forcing_chains_.best();
  }

  void take(const Move& move, Tenths value) {
    tally_.add(move.technique, value);
    if (value > limits_.ceiling) return void(at_least_ = value);
    strike_all(move.removes, filler_.board);
    if (move.places >= 0) filler_.place(move.places);
    fill_directly();
    const Changes changes = position_.update(filler_.board);
    for (Changes& unsearched : unsearched_) unsearched |= changes;
    rung_ = 0;
  }

  void give_up() { at_least_ = least_from_here(); }

  // The least that a move from the present rung, or a later one, can be worth.
  Tenths least_from_here() const {
    Tenths least = kRungs[rung_].value;
    for (int later = rung_; later < kRungCount; ++later)
      if (kRungs[later].value < least) least = kRungs[later].value;
    return least;
  }

  Limits limits_;
  uint64_t nodes_;
  Tenths at_least_;  // 0, unless the solve was cut short
  int rung_, cell_;
  Changes unsearched_[kRungCount];  // what has changed since each rung last found nothing
  Tally tally_;
  Filler filler_;
  Position position_;
  SimpleChains simple_chains_;
  ForcingChains forcing_chains_;
};

}  // namespace ninefold::rating
