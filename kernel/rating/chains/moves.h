// The chain searches as finders: each names and prices the best chain that its search found.
#pragma once

#include "../scale.h"
#include "nested.h"
#include "simple.h"

namespace ninefold::rating {

inline Move move_for(const char* technique, int conclusion, Tenths extra) {
  Move move = {technique, {}, extra};
  if (is_true(conclusion)) {
    move.places = candidate_of(conclusion);
  } else {
    move.removes.add(candidate_of(conclusion));
  }
  return move;
}

class SimpleChains {
 public:
  // The cheapest chain or cycle that does not branch; of those, the shortest.
  Move find(const Position& position, uint64_t& nodes) {
    best_ = {};
    graph_.build(position.board, kOneDigit);
    try_cycles(position, {"x-cycle", 0, 0}, nodes);
    try_chains({"x-chain", 1, 2}, nodes);
    graph_.build(position.board, kPairsOnly);
    try_cycles(position, {"y-cycle", 0, 1}, nodes);
    const Kind chain = {"aic", 5, 4}, loop = {"continuous-loop", 5, 3};
    if (longest_useful(loop)) {
      // There is usually a short chain, so finding it first cuts the search for a loop short.
      graph_.build(position.board, {});
      try_chains(chain, nodes);
      try_cycles(position, loop, nodes);
    }
    return best_;
  }

 private:
  static constexpr Links kOneDigit = {.in_cells = false}, kPairsOnly = {.in_units = false};

  struct Kind {
    const char* name;
    Tenths extra;
    int precedence;  // Of two chains of one value and length, the lower wins.
  };

  bool would_win(Kind kind, int length) const {
    const Tenths extra = kind.extra + length_bonus(length);
    if (extra != best_.extra) return extra < best_.extra;
    return length != best_length_ ? length < best_length_ : kind.precedence < best_precedence_;
  }

  // The most nodes with which a kind of chain would beat the best so far.
  int longest_useful(Kind kind) const {
    if (!best_) return kEndless;
    int length = 0;
    while (would_win(kind, length + 1)) ++length;
    return length;
  }

  void try_cycles(const Position& position, Kind kind, uint64_t& nodes) {
    const Cycle cycle = cycles_.find(position, graph_, longest_useful(kind), nodes);
    if (cycle.length) keep({kind.name, cycle.removes}, kind, cycle.length);
  }

  void try_chains(Kind kind, uint64_t& nodes) {
    const Chain chain = chains_.find(graph_, longest_useful(kind), nodes);
    if (chain.length) keep(move_for(kind.name, chain.conclusion, 0), kind, chain.length);
  }

  void keep(const Move& move, Kind kind, int length) {
    best_ = move, best_length_ = length, best_precedence_ = kind.precedence;
    best_.extra = kind.extra + length_bonus(length);
  }

  Graph graph_;
  ShortestCycle cycles_;
  ShortestChain chains_;
  Move best_;
  int best_length_, best_precedence_;
};

// A forcing search can take seconds, so its caller takes it through the cells one at a time.
class ForcingChains {
 public:
  void start(const Board& board, const Rung& rung, Changes changes) {
    rung_ = rung;
    const Forcing forcing = rung.family == Family::kNishio  ? Forcing::kNishio
                            : rung.family == Family::kCases ? Forcing::kCases
                                                            : Forcing::kDynamic;
    // A nishio keeps to one digit, so it needs to try only those that have changed.
    search_.start(board, forcing, forcing == Forcing::kNishio ? changes.digits : kAllNine);
    search_.lemmas.help = Help(rung.size);
  }

  void search(int cell, uint64_t& nodes) { search_.search(cell, nodes); }

  Move best() {
    const int conclusion = search_.findings.take_best();
    if (conclusion == kNoNode) return {};
    const Argument& argument = search_.findings.argument(conclusion);
    return move_for(name_for(argument.shape), conclusion, length_bonus(argument.length));
  }

 private:
  const char* name_for(Shape shape) const {
    if (rung_.family == Family::kNishio) return "nishio";
    if (rung_.family == Family::kCases)
      return shape == Shape::kCell ? "cell-forcing-chain" : "unit-forcing-chain";
    if (Help(rung_.size) == Help::kNone) return "dynamic-forcing-chain";
    return Help(rung_.size) == Help::kPatterns ? "dynamic-forcing-chain-plus"
                                               : "nested-forcing-chain";
  }

  Rung rung_;
  ForcingSearch<Helper> search_;
};

}  // namespace ninefold::rating
