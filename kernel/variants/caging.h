// Cages that make a full grid a Killer of one level, with no givens. FROZEN, as part of the recipe.
//
// It climbs from a random cutting. Where the level's techniques stall, it cuts afresh, and keeps
// the change unless they stall sooner. While an easier level suffices, it joins cages.
#pragma once

#include "cutting.h"

namespace NF_PATH::variants {

class Cager {
 public:
  Cager(Rules& rules, Grader& grader, int symmetry, nf_made& made)
      : rules_(rules), grader_(grader), made_(made), best_(rules, made.solution, symmetry) {
    for (int cell = 0; cell < rules.cell_count; ++cell)
      peers_without_cages_[cell] = rules.peers[cell];
    __builtin_memset(made.puzzle, 0, kMostCells);
    grader.load(rules, true);
  }

  bool cut_to(int level, Random& random) {
    // By level: one single cell in how many is left so, and the joins for each hundred cells.
    constexpr int kSpared[] = {0, 12, 30, 100, 100}, kJoins[] = {0, 0, 3, 8, 12};
    // A total says less of more digits, so a large board needs more cages of one cell.
    const int help = rules_.side > 12 ? 3 : rules_.side > 9 ? 2 : 1, spared = kSpared[level] / help;
    const int most_singles = rules_.cell_count * help * (level == NF_EASY ? 7 : 4) / 100 + 1;
    largest_ = level == NF_EXPERT ? Cutting::kLargestCage : Cutting::kLargestUsualCage;
    Cutting next = best_;
    next.join_singles(spared, random);
    for (int joins = rules_.cell_count * kJoins[level] / 100 / help; joins; --joins)
      join_any(next, random);
    Outcome best = {INT32_MAX, {}, false};
    for (int tries = 0; tries < rules_.cell_count; ++tries) {
      if (tries == 0 && next.count_singles() > most_singles) return false;
      if (next.count_singles() <= most_singles) {
        const Outcome outcome = judge(next, level);
        if (!outcome.open && outcome.needs_level) return true;
        if (outcome.candidates <= best.candidates) best = outcome, best_ = next;
      }
      next = best_;
      if (best.open) {
        recut(next, best.open, random);
        next.join_singles(spared / 3 + 1, random);
      } else {
        join_any(next, random);
      }
    }
    return false;
  }

 private:
  // Where a level's techniques stall.
  struct Outcome {
    int candidates;
    Cells open;
    bool needs_level;
  };

  void join_any(Cutting& cutting, Random& random) const {
    for (int tries = 0; tries < 8; ++tries) {
      if (cutting.join(random.below(rules_.cell_count), largest_, random)) return;
    }
  }

  // Dissolves the cages of an open cell and of one of its neighbours.
  void recut(Cutting& cutting, Cells open, Random& random) const {
    for (int skip = random.below(open.count()); skip; --skip) open.drop(open.first());
    const auto around = rules_.neighbours(open.first());
    cutting.dissolve(open.first());
    cutting.dissolve(around[random.below(around.size)]);
  }

  Outcome judge(const Cutting& cutting, int level) {
    use(cutting);
    Board board;
    board.start(rules_, made_.puzzle);
    if (level > NF_EASY) grader_.raise(board, level - 1);
    const bool needs_level = bool(board.open);
    grader_.raise(board, level);
    int candidates = 0;
    for (const int cell : board.open) candidates += count_bits(board.candidates(cell));
    return {candidates, board.open, needs_level};
  }

  void use(const Cutting& cutting) {
    rules_.cages.size = 0;
    for (int cell = 0; cell < rules_.cell_count; ++cell)
      rules_.peers[cell] = peers_without_cages_[cell];
    for (Cells left = rules_.all_cells; left;) {
      const Group cage = cutting.cage_of(left.first());
      for (const int cell : cage.cells) made_.cages[cell] = rules_.cages.size;
      rules_.add_cage(cage);
      left -= cage.set;
    }
    grader_.reload_cages();
  }

  Rules& rules_;
  Grader& grader_;
  nf_made& made_;
  Cutting best_;
  int largest_;
  Cells peers_without_cages_[kMostCells];
};

}  // namespace NF_PATH::variants
