// All that the search knows must hold: the stated rules, and what follows from them at a glance.
#pragma once

#include "areas.h"
#include "cages.h"
#include "matching.h"

#ifdef TUNE
extern int K[20];
#else
constexpr int K[20] = {3, 8, 5, 3, 50, 10, 1, 0, 100, 20, 0, 10, 1000000000};
#endif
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

class Constraints {
 public:
  static constexpr int kRoom = 1024;
  using Choice = Set<kRoom / 64>;

  List<Constraint, kRoom> all;
  Choice on_cell[kMostCells];
  bool is_impossible;

  void gather(const Rules& rules) {
    rules_ = &rules;
    all.size = 0;
    is_impossible = has_leftovers_ = false;
    for (int cell = 0; cell < rules.cell_count; ++cell) on_cell[cell] = {};
    for (const Group& unit : rules.units) add({unit, Constraint::kUnit, 0});
    if (!rules.cages.size) return;
    combinations_.list(rules.side);
    for (const Group& cage : rules.cages) add({cage, Constraint::kCage, 0});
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
      add_two_sided(Constraint::kLeftovers, run.cells - pieces.cells, pieces.cells - run.cells, 0);
    });
  }

  // Strikes what one constraint rules out. `thorough` finds more, and takes longer.
  bool apply(const Constraint& constraint, Board& board, bool thorough) const {
    switch (constraint.kind) {
      case Constraint::kUnit:
        if (!board.find_hidden_singles(constraint)) return false;
        if (!thorough) return true;
        if (K[0] & 1 && !board.confine_all(constraint)) return false;
        return !(K[0] & 2) || Matching::filter(board, constraint);
      case Constraint::kCage:
        return apply_cage(constraint, board);
      case Constraint::kSum:
        return apply_sum(constraint, board);
      case Constraint::kLeftovers:
        return apply_leftovers(constraint, board);
    }
  }

 private:
  void add(const Constraint& constraint) {
    if (all.is_full()) return;  // The stated rules always fit, and the rest are only a help.
    for (const int cell : constraint.cells) on_cell[cell].add(all.size);
    all.add(constraint);
  }

  void add_two_sided(Constraint::Kind kind, const Cells& first, const Cells& second, int total) {
    const Cells both = first | second;
    if (!both || both.count() > kMostSide) return;
    for (const Constraint& known : all) {
      if (known.kind == kind && known.set == both) return;
    }
    Constraint constraint = {Group(first, total), kind, first.count()};
    for (const int cell : second) constraint.add(cell);
    add(constraint);
  }

  void add_rule_of_45() {
    const auto cages = separate_cages(*rules_);
    areas_.list(*rules_);
    areas_.add({rules_->all_cells, rules_->side});
    for (const Area& area : areas_) {
      // Innies are what the cages wholly inside leave of the area, and outies what the cages that
      // touch it add. Between the two, each cage can count on the side that has more of it.
      Cells inside = {}, touching = {}, mostly = {};
      int inside_total = 0, touching_total = 0, mostly_total = 0;
      for (const Group* cage : cages) {
        const Cells shared = cage->set & area.cells;
        if (!shared) continue;
        const int count = shared.count();
        touching |= cage->set, touching_total += cage->total;
        if (count == cage->cells.size) inside |= cage->set, inside_total += cage->total;
        if (2 * count > cage->cells.size) mostly |= cage->set, mostly_total += cage->total;
      }
      const int total = area.units * rules_->unit_total();
      if (inside) add_sum(area.cells - inside, {}, total - inside_total);
      if (!(area.cells - touching)) add_sum(touching - area.cells, {}, touching_total - total);
      if (mostly - area.cells && area.cells - mostly) {
        add_sum(area.cells - mostly, mostly - area.cells, total - mostly_total);
      }
    }
  }

  void add_sum(const Cells& plus, const Cells& minus, int total) {
    const int count = (plus | minus).count();
    is_impossible |= !count && total;
    if (!minus && count <= K[1] && rules_->all_differ(plus)) {
      add_two_sided(Constraint::kCage, plus, minus, total);
    } else if (count <= K[2]) {
      add_two_sided(Constraint::kSum, plus, minus, total);
    }
  }

  bool apply_cage(const Constraint& constraint, Board& board) const {
    const Remainder cage(board, constraint);
    const auto& cells = cage.cells;
    if (cells.size == 0) return cage.total == 0;
    if (cage.total < 1) return false;
    if (cells.size == 1)
      return cage.total <= kMostSide && board.keep(cells[0], 1u << (cage.total - 1));
    Usage usage;
    Dealer dealer(board, cage);
    for (const Digits set : combinations_.of(cells.size, cage.total)) {
      if (set & ~cage.candidates) continue;
      if (cells.size <= K[3] ? dealer.deal(set) : dealer.deal_roughly(set)) usage.add(set);
    }
    for (int at = 0; at < cells.size; ++at) {
      if (!board.keep(cells[at], dealer.used[at])) return false;
    }
    for (const int digit : Each{usage.every}) {
      if (!board.confine(digit, constraint.set)) return false;
    }
    return true;
  }

  // By bounds alone: no cell can stray further from its extremes than the others can make up.
  static bool apply_sum(const Constraint& sum, Board& board) {
    int slack_above = sum.total, slack_below = -sum.total;
    for (int at = 0; at < sum.cells.size; ++at) {
      const Digits options = board.options(sum.cells[at]);
      const int least = lowest_bit(options) + 1, greatest = highest_bit(options) + 1;
      slack_above -= at < sum.split ? least : -greatest;
      slack_below += at < sum.split ? greatest : -least;
    }
    if (slack_above < 0 || slack_below < 0) return false;
    if (slack_above >= kMostSide && slack_below >= kMostSide) return true;
    for (int at = 0; at < sum.cells.size; ++at) {
      const Digits digits = board.candidates(sum.cells[at]);
      if (!digits) continue;
      const int top = lowest_bit(digits) + (at < sum.split ? slack_above : slack_below);
      const int bottom = highest_bit(digits) - (at < sum.split ? slack_below : slack_above);
      const Digits up_to_top = top < kMostSide ? (2u << top) - 1 : kCandidateBits;
      if (!board.keep(sum.cells[at], bottom > 0 ? up_to_top >> bottom << bottom : up_to_top))
        return false;
    }
    return true;
  }

  static bool apply_leftovers(const Constraint& law, Board& board) {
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

  const Rules* rules_;
  bool has_leftovers_;
  Areas areas_;
  Combinations combinations_;
};

}  // namespace NF_PATH::variants
