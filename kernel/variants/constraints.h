// All that the search knows must hold: the stated rules, and what follows from them at a glance.
#pragma once

#include "areas.h"
#include "cages.h"

namespace NF_PATH::variants {

struct Constraint : Group {
  enum Kind {
    kUnit,       // The cells hold every digit.
    kCage,       // The cells differ, and make the total.
    kSum,        // The first `split` cells, less the others, make the total. Digits may repeat.
    kLeftovers,  // The first `split` cells hold the same digits as the others.
  } kind;
  int split;
};

// The units come first, in the order of the rules.
class Constraints : public List<Constraint, 1024> {
 public:
  using Choice = Set<1024 / 64>;

  Choice on_cell[kMostCells];
  Combinations combinations;
  // Whether the totals contradict each other outright.
  bool is_impossible;

  void gather(const Rules& rules) {
    rules_ = &rules;
    size = 0;
    is_impossible = has_leftovers_ = false;
    for (int cell = 0; cell < rules.cell_count; ++cell) on_cell[cell] = {};
    for (const Group& unit : rules.units) include({unit, Constraint::kUnit, 0});
    if (!rules.cages.size) return;
    combinations.list(rules.side);
    for (const Group& cage : rules.cages) include({cage, Constraint::kCage, 0});
    add_rule_of_45();
  }

  // The law of leftovers. It costs more than an easy puzzle does, so the search asks for it late.
  void add_leftovers() {
    if (has_leftovers_ || !rules_->has_boxes) return;
    has_leftovers_ = true;
    for_each_run(*rules_, [&](const Area& run) {
      Area pieces = {};
      for (int number = 0; number < rules_->side; ++number) {
        const Cells& piece = rules_->box(number).set;
        if (2 * (piece & run.cells).count() <= rules_->side) continue;
        pieces.cells |= piece;
        ++pieces.units;
      }
      if (pieces.units != run.units) return;
      derive(Constraint::kLeftovers, run.cells - pieces.cells, pieces.cells - run.cells, 0);
    });
  }

  // So that a search does the same work whatever was searched before it.
  void drop_leftovers() {
    for (has_leftovers_ = false; items[size - 1].kind == Constraint::kLeftovers; --size) {
      for (const int cell : items[size - 1].cells) on_cell[cell].drop(size - 1);
    }
  }

 private:
  // A longer sum of cells that may repeat a digit seldom rules anything out.
  static constexpr int kLongestSum = 6;

  void include(const Constraint& constraint) {
    if (is_full()) return;  // The stated rules always fit, and the rest are only a help.
    for (const int cell : constraint.cells) on_cell[cell].add(size);
    add(constraint);
  }

  void derive(Constraint::Kind kind, const Cells& first, const Cells& second, int total) {
    const Cells both = first | second;
    if (!both || both.count() > kMostSide) return;
    for (const Constraint& known : *this) {
      if (known.kind == kind && known.total == total && known.set == both) return;
    }
    Constraint constraint = {Group(first, total), kind, first.count()};
    for (const int cell : second) constraint.add(cell);
    include(constraint);
  }

  // Some cages taken together.
  struct Heap {
    Cells cells = {};
    int total = 0;

    void add(const Group& cage) { cells |= cage.set, total += cage.total; }
  };

  void add_rule_of_45() {
    const auto cages = separate_cages(*rules_);
    areas_.list(*rules_);
    areas_.add({rules_->all_cells, rules_->side});
    for (const Area& area : areas_) {
      // Innies are what the cages wholly inside leave of the area, and outies what the cages that
      // touch it add. The cages that lie mostly inside leave fewest cells, but some of each.
      Heap inside, touching, mostly;
      for (const Group* cage : cages) {
        if (!(cage->set & area.cells)) continue;
        const int shared = (cage->set & area.cells).count();
        touching.add(*cage);
        if (shared == cage->cells.size) inside.add(*cage);
        if (2 * shared > cage->cells.size) mostly.add(*cage);
      }
      const int total = area.units * rules_->unit_total();
      for (const Heap& heap : (Heap[]){inside, mostly, touching}) {
        if (!heap.cells) continue;
        add_sum(area.cells - heap.cells, heap.cells - area.cells, total - heap.total);
      }
    }
  }

  void add_sum(const Cells& plus, const Cells& minus, int total) {
    if (!plus && minus) return add_sum(minus, plus, -total);
    const int count = (plus | minus).count();
    is_impossible |= !count && total;
    if (!minus && count < rules_->side && rules_->all_differ(plus)) {
      derive(Constraint::kCage, plus, minus, total);
    } else if (count <= kLongestSum) {
      derive(Constraint::kSum, plus, minus, total);
    }
  }

  const Rules* rules_;
  bool has_leftovers_;
  Areas areas_;
};

}  // namespace NF_PATH::variants
