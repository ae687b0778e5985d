// The recipe that turns a seed into a variant's puzzle. FROZEN: people keep seeds and daily dates,
// so every draw, and the order of draws, must stay as it is. docs/generator.md describes it.
//
// It asks the grader and the search only questions with one right answer.
#pragma once

#include "caging.h"
#include "digging.h"
#include "pieces.h"

namespace NF_PATH::variants {

// Too large for the stack, so the caller lends it.
struct Workshop {
  Rules rules;
  Grader grader;
  Filler filler;
  Pieces pieces;
  Search search;
};

class Recipe {
 public:
  Recipe(Workshop& workshop, const u8* table, const nf_order& order, nf_made& made)
      : workshop_(workshop),
        rules_(workshop.rules),
        grader_(workshop.grader),
        table_(table),
        side_(table[0]),
        order_(order),
        made_(made),
        random_(order.seed, order.index ^ fingerprint(table, order)) {}

  // Tries up to so many full grids.
  nf_level make(int grids) {
    for (int tried = 0; tried < grids && !has_given_up_; ++tried) {
      if (!(order_.draws & NF_DRAWS_PIECES ? lay_pieces() : lay_digits())) continue;
      read_rules(Rules::kAsStated);
      const int level = order_.draws & NF_DRAWS_CAGES ? cut_cages() : dig();
      if (level && (level == order_.level || !order_.level)) return nf_level(level);
    }
    return NF_NO_LEVEL;
  }

 private:
  // Dead ends for the first grid of some pieces. A grid that only replaces another gets one try.
  static constexpr int kPiecesBudget = 2000, kRefillBudget = 1;

  // So that one seed gives unrelated puzzles at different levels and under different rules. The
  // order of the groups makes no difference to it.
  static u64 fingerprint(const u8* table, const nf_order& order) {
    u64 total = table[0];
    for (const int field :
         (int[]){table[1], order.level, order.symmetry, order.draws, order.minimal}) {
      total = 8 * total + field;
    }
    total <<= 40;  // Clear of any index.
    for (const u8* group = table + 2; *group; group += 2 + *group) {
      u64 hash = 0;
      for (int at = 0; at < 2 + *group; ++at) hash = (hash + group[at] + 1) * 0x9e3779b97f4a7c15;
      total += hash;
    }
    return total;
  }

  void read_rules(Rules::Reading reading) {
    rules_.begin(side_);
    rules_.has_boxes = table_[1];
    if (order_.draws & NF_DRAWS_PIECES) add_pieces();
    rules_.read_groups(table_ + 2, reading);
    grader_.load(rules_, false);
  }

  void add_pieces() {
    rules_.has_boxes = true;
    for (int piece = 0; piece < side_; ++piece)
      rules_.add_unit(Group(workshop_.pieces.cells_of(piece)));
    for (int place = 0; order_.draws & NF_DRAWS_DISJOINT_GROUPS && place < side_; ++place) {
      Group group;
      for (int piece = 0; piece < side_; ++piece) group.add(rules_.box(piece).cells[place]);
      rules_.add_unit(group);
    }
  }

  bool fill(int budget) {
    read_rules(Rules::kWithImpliedUnits);
    return workshop_.filler.fill(rules_, grader_, random_, budget, made_.solution);
  }

  // A new solution. Under rules where that is slow, the last one serves again.
  bool lay_digits() {
    has_solution_ |= fill(has_solution_ ? kRefillBudget : NF_FILL_BUDGET);
    has_given_up_ = !has_solution_;
    return has_solution_;
  }

  // A new solution for the present pieces if one comes easily, and then new pieces for it.
  bool lay_pieces() {
    Pieces& pieces = workshop_.pieces;
    // Some first pieces can never lose their straight walls, so it starts afresh now and then.
    if (has_solution_ && ++rounds_ % (2 * side_)) {
      fill(kRefillBudget);
    } else {
      pieces.begin(side_, random_);
      if (!fill_pieces()) return false;
    }
    // A trade moves the disjoint groups, which spoils the solution. Few trades can be mended.
    const bool is_disjoint = order_.draws & NF_DRAWS_DISJOINT_GROUPS;
    pieces.trade(rules_, made_.solution, random_, is_disjoint ? 4 * side_ : 4 * side_ * side_);
    if (is_disjoint && !fill_pieces()) return false;
    __builtin_memcpy(made_.pieces, pieces.piece_of, kMostCells);
    if (is_disjoint || side_ == 4) return pieces.count_rectangles() <= side_ - 2;
    return !pieces.count_straight_walls() && pieces.count_rectangles() <= side_ / 6;
  }

  bool fill_pieces() {
    has_solution_ = fill(kPiecesBudget);
    failed_layouts_ += !has_solution_;
    has_given_up_ = failed_layouts_ >= NF_FILL_BUDGET / kPiecesBudget;
    return has_solution_;
  }

  int cut_cages() {
    Cager cager(rules_, grader_, order_.symmetry, made_);
    return cager.cut_to(order_.level, random_) ? order_.level : NF_NO_LEVEL;
  }

  int dig() {
    Digger digger(rules_, grader_, order_.symmetry, made_);
    if (!order_.minimal) return digger.dig_to(order_.level, random_) ? order_.level : NF_NO_LEVEL;
    has_given_up_ = !digger.dig_minimal(workshop_.search, random_);
    return has_given_up_ ? NF_NO_LEVEL : grader_.level_of(made_.puzzle);
  }

  Workshop& workshop_;
  Rules& rules_;
  Grader& grader_;
  const u8* const table_;
  const int side_;
  const nf_order& order_;
  nf_made& made_;
  Random random_;
  bool has_solution_ = false, has_given_up_ = false;
  int failed_layouts_ = 0, rounds_ = 0;
};

}  // namespace NF_PATH::variants
