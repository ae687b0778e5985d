// Forcing chains: arguments by cases, and contradictions whose nodes may have several parents.
#pragma once

#include "findings.h"

namespace ninefold::rating {

enum class Forcing {
  kNishio,   // dynamic contradictions on one digit
  kCases,    // static chains from every member of a house
  kDynamic,  // dynamic contradictions and cases
};

struct NoLemmas {
  void add_to(Trail&, uint64_t&) {}
};

// `Lemmas::add_to` gives a trail more false nodes, if it can, whenever its singles run dry.
template <class Lemmas>
class ForcingSearch {
 public:
  void start(const Board& board, Forcing forcing, unsigned digits = kAllNine) {
    board_ = board, forcing_ = forcing, digits_ = digits;
    links_ = {.in_cells = forcing != Forcing::kNishio,
              .dynamic = forcing != Forcing::kCases,
              .stop_at_clash = true};
    for (bool& known : known_) known = false;
    findings.clear();
  }

  void search(int cell, uint64_t& nodes) {
    const int digits = __builtin_popcount(board_.open[cell]);
    if (digits < (links_.dynamic ? 2 : 3)) return;
    for (int candidate : Members(cell, board_.open[cell] & digits_)) {
      if (links_.dynamic) try_both_ways(candidate, digits, nodes);
      if (forcing_ == Forcing::kNishio) continue;
      for (int kind = 1; kind < 4; ++kind) {
        const int house = kTables.seats[candidate][kind].house;
        if (*board_.members(house) == candidate) try_cases(house, Shape::kUnit, nodes);
      }
    }
    if (forcing_ != Forcing::kNishio) try_cases(cell, Shape::kCell, nodes);
  }

  // Calls `visit` with each house whose being so short of members the conclusion rests on.
  template <class Visit>
  void each_house_behind(int conclusion, uint64_t& nodes, Visit visit) {
    const auto retrace = [&](int assumption, int result) {
      follow(assumption, scratch_, nodes);
      trail_.each_house_behind(result, visit);
    };
    const Argument& argument = findings.argument(conclusion);
    if (argument.shape == Shape::kContradiction) {
      follow(opposite(conclusion), scratch_, nodes);
      trail_.each_house_behind(trail_.clash(), visit);
      trail_.each_house_behind(opposite(trail_.clash()), visit);
    } else if (argument.shape == Shape::kBothWays) {
      retrace(when_true(argument.origin), conclusion);
      retrace(when_false(argument.origin), conclusion);
    } else {
      visit(argument.origin);
      for (int member : board_.members(argument.origin)) retrace(when_true(member), conclusion);
    }
  }

  Findings findings;
  Lemmas lemmas;

 private:
  // Gives the length of the dynamic contradiction that `assumption` leads to, or 0.
  int follow(int assumption, Reach& reach, uint64_t& nodes) {
    trail_.follow(board_, assumption, links_, reach);
    while (trail_.clash() == kNoNode) {
      lemmas.add_to(trail_, nodes);
      if (!trail_.has_waiting_nodes()) break;
      trail_.spread();
    }
    nodes += reach.count;
    return links_.dynamic && trail_.clash() != kNoNode ? trail_.clash_length() : 0;
  }

  // Each candidate is a case of four houses, so what it leads to is kept.
  const Reach& if_true(int candidate, uint64_t& nodes) {
    if (!known_[candidate]) {
      clash_length_[candidate] = follow(when_true(candidate), reach_[candidate], nodes);
      known_[candidate] = true;
    }
    return reach_[candidate];
  }

  void try_both_ways(int candidate, int digits, uint64_t& nodes) {
    const Reach* const branches[] = {&if_true(candidate, nodes), &scratch_};
    if (const int length = clash_length_[candidate])
      findings.offer(when_false(candidate), length, Shape::kContradiction);
    if (const int length = follow(when_false(candidate), scratch_, nodes))
      findings.offer(when_true(candidate), length, Shape::kContradiction);
    // With two digits, the cell's own cases say the same in fewer nodes.
    if (forcing_ == Forcing::kDynamic && digits > 2)
      offer_shared(branches, 2, Shape::kBothWays, candidate);
  }

  void try_cases(int house, Shape shape, uint64_t& nodes) {
    if (is_single(board_.open[house])) return;
    const Reach* branches[9];
    int count = 0;
    for (int member : board_.members(house)) branches[count++] = &if_true(member, nodes);
    offer_shared(branches, count, shape, house);
  }

  // Offers each node that every branch reached, the true ones first.
  void offer_shared(const Reach* const* branches, int count, Shape shape, int origin) {
    const Reach& first = *branches[0];
    for (int truth = 1; truth >= 0; --truth)
      for (int index = 0; index < first.count; ++index) {
        const int node = first.order[index];
        if (is_true(node) != truth) continue;
        int length = first.length[node], branch = 1;
        for (; branch < count && branches[branch]->length[node]; ++branch)
          length += branches[branch]->length[node];
        if (branch == count) findings.offer(node, length, shape, origin);
      }
  }

  Board board_;
  Forcing forcing_;
  unsigned digits_;  // those that may be assumed
  Links links_;
  Trail trail_;
  bool known_[kCandidates];
  int clash_length_[kCandidates];
  Reach scratch_;
  Reach reach_[kCandidates];
};

}  // namespace ninefold::rating
