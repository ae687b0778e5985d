// Forcing chains: arguments by cases, and contradictions whose nodes may have several parents.
#pragma once

#include "findings.h"

namespace ninefold::rating {

enum class Forcing {
  kNishio,   // dynamic contradictions on one digit
  kCases,    // static chains from every member of a requirement
  kDynamic,  // dynamic contradictions and cases
};

struct NoLemmas {
  void add_to(Trail&, uint64_t&) {}
};

// Finds the shortest argument for each conclusion. Whenever a trail has no single left,
// `Lemmas::add_to` may give it more false nodes.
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
        const int requirement = kCover.seats[candidate][kind].requirement;
        if (*board_.members(requirement) == candidate) try_cases(requirement, Shape::kUnit, nodes);
      }
    }
    if (forcing_ != Forcing::kNishio) try_cases(cell, Shape::kCell, nodes);
  }

  // Calls `visit` with each requirement that the argument for `conclusion` uses. The argument holds
  // only because these have lost their other members.
  template <class Visit>
  void each_requirement_behind(int conclusion, uint64_t& nodes, Visit visit) {
    const auto retrace = [&](int assumption, int result) {
      follow(assumption, scratch_, nodes);
      trail_.each_requirement_behind(result, visit);
    };
    const Argument& argument = findings.argument(conclusion);
    if (argument.shape == Shape::kContradiction) {
      follow(opposite(conclusion), scratch_, nodes);
      trail_.each_requirement_behind(trail_.clash(), visit);
      trail_.each_requirement_behind(opposite(trail_.clash()), visit);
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
  // Fills `reach`, and returns the length of the dynamic contradiction that it ends in, or 0.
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

  // What follows if a candidate is true. It is kept, since each of its four requirements asks.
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
    // In a cell of two digits, trying each digit gives the same conclusions in fewer nodes.
    if (forcing_ == Forcing::kDynamic && digits > 2)
      offer_shared(branches, 2, Shape::kBothWays, candidate);
  }

  void try_cases(int requirement, Shape shape, uint64_t& nodes) {
    if (is_single(board_.open[requirement])) return;
    const Reach* branches[9];
    int count = 0;
    for (int member : board_.members(requirement)) branches[count++] = &if_true(member, nodes);
    offer_shared(branches, count, shape, requirement);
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
