// Taking givens from a full grid. FROZEN, as part of the recipe.
#pragma once

#include "filling.h"
#include "search.h"

namespace NF_PATH::variants {

class Digger {
 public:
  Digger(const Rules& rules, const Grader& grader, int symmetry, nf_made& made)
      : rules_(rules),
        grader_(grader),
        symmetry_(symmetry),
        puzzle_(made.puzzle),
        solution_(made.solution) {
    __builtin_memcpy(puzzle_, solution_, kMostCells);
  }

  // Digs, never past `level`, until the puzzle is small enough and needs that level, or until no
  // more can go. False if it never came to need the level.
  bool dig_to(int level, Random& random) {
    // Per cent of the cells, once the side is added: larger boards need a larger share.
    constexpr int kShareWanted[] = {0, 42, 29, 25, 22};
    const int wanted =
        rules_.cell_count * (kShareWanted[level] + rules_.side + random.below(5)) / 100;
    int givens = rules_.cell_count;
    bool needs_level = level == NF_EASY;
    for (const int cell : shuffled_orbits(rules_.side, symmetry_, random)) {
      const Cells orbit = remove(cell);
      // The puzzle could be finished before, so it can be now if these cells come back.
      if (!is_plain(orbit) && !fills(level, orbit)) {
        put_back(orbit);
      } else if ((givens -= orbit.count()) <= wanted) {
        if (needs_level || !fills(level - 1, rules_.all_cells)) return true;
      }
    }
    return needs_level || !fills(level - 1, rules_.all_cells);
  }

  // Digs until no orbit can go. False if the search outran its budget.
  bool dig_minimal(Search& search, Random& random) {
    search.load(rules_);
    for (const int cell : shuffled_orbits(rules_.side, symmetry_, random)) {
      const Cells orbit = remove(cell);
      if (is_plain(orbit)) continue;
      search.start(puzzle_, nullptr);
      while (search.found < 2 && search.advance(NF_FILL_BUDGET)) continue;
      if (search.found == 2) {
        put_back(orbit);
      } else if (!search.is_finished) {
        return false;
      }
    }
    return true;
  }

 private:
  Cells remove(int leader) {
    Cells orbit = {};
    for (const int cell : Orbit(leader, symmetry_, rules_.side)) orbit.add(cell), puzzle_[cell] = 0;
    return orbit;
  }

  void put_back(const Cells& cells) {
    for (const int cell : cells) puzzle_[cell] = solution_[cell];
  }

  // A short cut: cells that come straight back as naked singles cost no level anything.
  bool is_plain(const Cells& cells) const {
    for (const int cell : cells) {
      u32 seen = 0;
      for (const int peer : rules_.peers[cell]) seen |= 1u << puzzle_[peer];
      if (!is_single(rules_.all_digits & ~(seen >> 1))) return false;
    }
    return true;
  }

  bool fills(int level, const Cells& wanted) const {
    Board board;
    board.start(rules_, puzzle_);
    grader_.reduce(board, level, wanted);
    return !(board.open & wanted);
  }

  const Rules& rules_;
  const Grader& grader_;
  const int symmetry_;
  u8* const puzzle_;
  const u8* const solution_;
};

}  // namespace NF_PATH::variants
