// The four levels of a variant. FROZEN with the recipe, which digs by them.
//
// Each level has a list of techniques, and takes them until none finds more. No technique loses a
// deduction because another came first, so where they stop does not depend on their order.
#pragma once

#include "arithmetic.h"
#include "subsets.h"

namespace NF_PATH::variants {

class Grader {
 public:
  void load(const Rules& rules, bool has_totals) {
    rules_ = &rules;
    has_totals_ = has_totals;
    if (has_totals) arithmetic_.load(rules);
  }

  void reload_cages() { arithmetic_.reload_cages(); }

  // The level of a grid that has one solution.
  nf_level level_of(const u8* grid) {
    Board board;
    board.start(*rules_, grid);
    for (const nf_level level : (nf_level[]){NF_EASY, NF_MEDIUM, NF_HARD}) {
      raise(board, level);
      if (!board.open) return level;
    }
    return NF_EXPERT;
  }

  // Takes a level's techniques, where the board has changed, until the `wanted` cells are filled or
  // they find no more. Expert has no limit, so here it stands for Hard and trials.
  bool reduce(Board& board, int level, const Cells& wanted) const {
    return has_totals_ ? take(kWithTotals, board, level, wanted)
                       : take(kPlain, board, level, wanted);
  }

  // The same everywhere, for a board that an easier level has already been over.
  void raise(Board& board, int level) const {
    board.changed = board.open;
    reduce(board, level, rules_->all_cells);
  }

 private:
  enum Technique {
    kHiddenSingles,
    kLockedCandidates,
    kSubsets,
    kCombinations,
    kFillings,
    kOneUnitOf45,
    kSeveralUnitsOf45,
    kOverlaps,
    kInniesAndOuties,
    kTrials,
  };

  struct Entry {
    Technique technique;
    nf_level level;
  };

  // Naked singles belong to every level. Within a list, the cheapest come first.
  static constexpr Entry kPlain[] = {{kHiddenSingles, NF_MEDIUM},
                                     {kLockedCandidates, NF_HARD},
                                     {kSubsets, NF_HARD},
                                     {kTrials, NF_EXPERT}};
  static constexpr Entry kInTrials[] = {{kCombinations, NF_EASY}, {kHiddenSingles, NF_EASY}};
  static constexpr Entry kWithTotals[] = {{kCombinations, NF_EASY},       {kHiddenSingles, NF_EASY},
                                          {kOneUnitOf45, NF_EASY},        {kFillings, NF_MEDIUM},
                                          {kLockedCandidates, NF_MEDIUM}, {kSubsets, NF_MEDIUM},
                                          {kSeveralUnitsOf45, NF_MEDIUM}, {kOverlaps, NF_HARD},
                                          {kInniesAndOuties, NF_HARD},    {kTrials, NF_EXPERT}};

  template <int kCount>
  bool take(const Entry (&entries)[kCount], Board& board, int level, const Cells& wanted) const {
    Cells unseen[kCount] = {};  // For each technique, the cells that changed since it last looked.
    while (true) {
      if (!board.fill_naked_singles()) return false;
      if (!(board.open & wanted)) return true;
      for (Cells& cells : unseen) cells |= board.changed;
      board.changed = {};
      for (int at = 0; !board.changed; ++at) {
        if (at == kCount || entries[at].level > level) return true;
        if (!apply(entries[at].technique, board, unseen[at])) return false;
        unseen[at] = {};
      }
    }
  }

  bool apply(Technique technique, Board& board, const Cells& changed) const {
    const auto in_each = [&](const auto& groups, auto deduce) {
      for (const Group& group : groups) {
        if ((group.set & changed) && !deduce(group)) return false;
      }
      return true;
    };
    const auto& units = rules_->units;
    const auto& cages = rules_->cages;
    switch (technique) {
      case kHiddenSingles:
        return in_each(units, [&](auto& unit) { return board.find_hidden_singles(unit); });
      case kLockedCandidates:
        return in_each(units, [&](auto& unit) { return board.confine_all(unit); });
      case kSubsets:
        return in_each(units, [&](auto& unit) { return Subsets(board, unit).apply(); });
      case kCombinations:
        return in_each(cages, [&](auto& cage) { return arithmetic_.combine(board, cage, 2); });
      case kFillings:
        return in_each(cages, [&](auto& cage) {
          return arithmetic_.combine(board, cage, Arithmetic::kMostTriedOut);
        });
      case kOneUnitOf45:
        return arithmetic_.add_up(board, true, 1);
      case kSeveralUnitsOf45:
        return arithmetic_.add_up(board, false, 1);
      case kOverlaps:
        for (const Group& cage : cages) {
          if (!arithmetic_.overlap(board, cage)) return false;
        }
        return true;
      case kInniesAndOuties:
        return arithmetic_.add_up(board, false, Arithmetic::kMostInnies);
      case kTrials:
        return refute_one(board);
    }
  }

  // Strikes a candidate of a cell that has two, if singles lead from it to a contradiction.
  bool refute_one(Board& board) const {
    Board trial = board;
    for (const int cell : board.open) {
      if (count_bits(board.candidates(cell)) != 2) continue;
      for (const int digit : Each{board.candidates(cell)}) {
        trial.restore(board);
        trial.keep(cell, 1u << digit);
        const bool holds = has_totals_ ? take(kInTrials, trial, NF_EASY, board.open)
                                       : take(kPlain, trial, NF_MEDIUM, board.open);
        if (!holds) return board.keep(cell, ~(1u << digit));
      }
    }
    return true;
  }

  const Rules* rules_;
  bool has_totals_;
  Arithmetic arithmetic_;
};

}  // namespace NF_PATH::variants
