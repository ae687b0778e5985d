// Nested chains. When a dynamic trail has no single or pattern left, it looks for whole chains on
// the board that it has reached. Those are its inner chains.
#pragma once

#include "forcing.h"
#include "inner.h"
#include "lemmas.h"

namespace ninefold::rating {

// What a dynamic trail may use besides singles. Each level allows all those before it.
enum class Help { kNone, kPatterns, kChains, kCases, kDynamicChains };

class Helper {
 public:
  void add_to(Trail& trail, uint64_t& nodes) {
    if (help >= Help::kPatterns) Patterns::add_to(trail, nodes);
    if (help == Help::kDynamicChains) {
      // Dynamic chains find all that the static ones do.
      if (!trail.has_waiting_nodes()) add_forcing_chains(trail, Forcing::kDynamic, nodes);
      return;
    }
    if (help >= Help::kChains && !trail.has_waiting_nodes()) {
      chains_.start(trail.board());
      add_findings(chains_, trail, nodes);
    }
    if (help >= Help::kCases && !trail.has_waiting_nodes())
      add_forcing_chains(trail, Forcing::kCases, nodes);
  }

  Help help;

 private:
  void add_forcing_chains(Trail& trail, Forcing forcing, uint64_t& nodes) {
    forcing_.start(trail.board(), forcing);
    add_findings(forcing_, trail, nodes);
  }

  // Adds each finding as a lemma. The shortest go first, so that a candidate is removed by its
  // shortest argument.
  template <class Search>
  static void add_findings(Search& search, Trail& trail, uint64_t& nodes) {
    const Board& board = trail.board();
    for (int cell = 0; cell < kCells; ++cell)
      if (!is_single(board.open[cell])) search.search(cell, nodes);
    for (int found; (found = search.findings.take_best()) != kNoNode;) {
      const Seat seat = kCover.seats[candidate_of(found)][0];
      const Members ruled_out(seat.requirement,
                              is_true(found) ? board.open[seat.requirement] & ~seat.bit : seat.bit);
      bool is_new = false;
      for (int candidate : ruled_out) is_new |= !trail.reached(when_false(candidate));
      if (!is_new) continue;

      trail.open_lemma(search.findings.argument(found).length);
      search.each_requirement_behind(found, nodes, [&](int requirement) {
        for (int struck :
             Members(requirement, trail.start().open[requirement] & ~board.open[requirement]))
          trail.premise(struck);
      });
      for (int candidate : ruled_out) trail.conclude_false(candidate);
    }
  }

  ChainSearch chains_;
  ForcingSearch<NoLemmas> forcing_;
};

}  // namespace ninefold::rating
