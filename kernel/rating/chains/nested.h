// Inner chains: what a dynamic chain turns to when singles and patterns both run dry.
#pragma once

#include "forcing.h"
#include "inner.h"
#include "lemmas.h"

namespace ninefold::rating {

// Each allows all those before it.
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

  // Shortest first, so that each candidate falls to its shortest argument.
  template <class Search>
  static void add_findings(Search& search, Trail& trail, uint64_t& nodes) {
    const Board& board = trail.board();
    for (int cell = 0; cell < kCells; ++cell)
      if (!is_single(board.open[cell])) search.search(cell, nodes);
    for (int found; (found = search.findings.take_best()) != kNoNode;) {
      const Seat seat = kTables.seats[candidate_of(found)][0];
      const Members falling(seat.house,
                            is_true(found) ? board.open[seat.house] & ~seat.bit : seat.bit);
      bool news = false;
      for (int candidate : falling) news |= !trail.reached(when_false(candidate));
      if (!news) continue;

      trail.open_lemma(search.findings.argument(found).length);
      search.each_house_behind(found, nodes, [&](int house) {
        for (int struck : Members(house, trail.start().open[house] & ~board.open[house]))
          trail.premise(struck);
      });
      for (int candidate : falling) trail.conclude_false(candidate);
    }
  }

  ChainSearch chains_;
  ForcingSearch<NoLemmas> forcing_;
};

}  // namespace ninefold::rating
