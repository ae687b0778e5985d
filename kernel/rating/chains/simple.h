// The shortest chain, and the shortest cycle, that does not branch.
//
// Lengths count nodes. An assumption that a candidate is true is node 1, and each hop adds two.
#pragma once

#include "graph.h"

namespace ninefold::rating {

constexpr bool are_rivals(int one, int other, int first_kind) {
  bool shared = false;
  for (int kind = first_kind; kind < 4; ++kind)
    shared |= kCover.seats[one][kind].requirement == kCover.seats[other][kind].requirement;
  return shared && one != other;
}

// A breadth-first walk over the candidates that an assumption makes true.
class Hopper {
 public:
  struct Stop {
    uint16_t candidate, length;
    uint16_t via, previous;  // the false candidate before it, and the index of the stop before that
  };

  void restart() {
    while (count_) is_reached_[stops_[--count_].candidate] = false;
  }

  // Adds a stop, unless its candidate has one. It is written either way, to spare a branch.
  void add(int candidate, int length, int via = 0, int previous = 0) {
    stops_[count_] = {uint16_t(candidate), uint16_t(length), uint16_t(via), uint16_t(previous)};
    count_ += !is_reached_[candidate];
    is_reached_[candidate] = true;
  }

  // Takes every hop that ends at a length of `longest` or less.
  void spread(const Graph& graph, int longest, uint64_t& nodes) {
    for (int index = 0; index < count_ && stops_[index].length + 2 <= longest; ++index) {
      const Stop from = stops_[index];
      for (Hop hop : graph.hops(from.candidate)) add(hop.to, from.length + 2, hop.via, index);
    }
    nodes += 2 * count_;
  }

  Span<Stop> stops() const { return {stops_, stops_ + count_}; }
  const Stop& stop(int index) const { return stops_[index]; }

 private:
  Stop stops_[kCandidates + 1];
  bool is_reached_[kCandidates];
  int count_;
};

struct Chain {
  int length;  // 0 if there is none
  int conclusion;
};

// Finds the first of the shortest chains by which an assumption leads to its own opposite.
class ShortestChain {
 public:
  Chain find(const Graph& graph, int longest, uint64_t& nodes) {
    Chain best = {};
    for (int candidate : graph.candidates()) {
      if (const int length = against(graph, candidate, longest, nodes))
        best = {length, when_false(candidate)}, longest = length - 1;
      if (const int length = in_favour(graph, candidate, longest, nodes))
        best = {length, when_true(candidate)}, longest = length - 1;
    }
    return best;
  }

 private:
  // If the candidate is true, so is one of its rivals.
  int against(const Graph& graph, int candidate, int longest, uint64_t& nodes) {
    hopper_.restart();
    hopper_.add(candidate, 1);
    hopper_.spread(graph, longest - 1, nodes);
    for (const auto& stop : hopper_.stops())
      if (are_rivals(candidate, stop.candidate, graph.first_kind())) return stop.length + 1;
    return 0;
  }

  // If the candidate is false, it is true.
  int in_favour(const Graph& graph, int candidate, int longest, uint64_t& nodes) {
    hopper_.restart();
    for (int partner : graph.partners(candidate)) hopper_.add(partner, 2);
    hopper_.spread(graph, longest, nodes);
    for (const auto& stop : hopper_.stops())
      if (stop.candidate == candidate) return stop.length;
    return 0;
  }

  Hopper hopper_;
};

struct Cycle {
  int length;  // 0 if there is none
  CandidateSet removes;
};

// Finds the first of the shortest cycles that remove something.
class ShortestCycle {
 public:
  Cycle find(const Position& position, const Graph& graph, int longest, uint64_t& nodes) {
    Cycle best = {};
    for (int first : graph.candidates()) {
      const auto closers = graph.partners(first);  // If one of these is false, `first` is true.
      if (closers.begin() == closers.end()) continue;
      hopper_.restart();
      hopper_.add(first, 1);
      hopper_.spread(graph, longest - 1, nodes);
      for (const auto& last : hopper_.stops()) {
        if (last.length == 1) continue;
        for (int kind = graph.first_kind(); kind < 4; ++kind)
          for (int closer : closers) {
            if (kCover.seats[closer][kind].requirement !=
                kCover.seats[last.candidate][kind].requirement)
              continue;
            if (closer == last.candidate || last.length >= longest) continue;
            if (const CandidateSet removes = removals(position, last, closer))
              best = {last.length + 1, removes}, longest = last.length;
          }
      }
    }
    return best;
  }

 private:
  // A candidate off the cycle goes if it has a true rival and a false rival on the cycle.
  CandidateSet removals(const Position& position, const Hopper::Stop& last, int closer) const {
    for (auto* stop = &last; stop->length > 1; stop = &hopper_.stop(stop->previous))
      if (stop->via == closer) return {};  // It went out and came back by the same link.
    CandidateSet seeing_true = {}, seeing_false = {};
    CellSet on_cycle = {};
    const auto mark = [&](CandidateSet& seeing, int candidate) {
      on_cycle.add(candidate / 9);
      seeing.of[candidate % 9] |= kShapes.peers[candidate / 9];
    };
    mark(seeing_false, closer);
    for (auto* stop = &last;; stop = &hopper_.stop(stop->previous)) {
      mark(seeing_true, stop->candidate);
      if (stop->length == 1) break;
      mark(seeing_false, stop->via);
    }
    CandidateSet removes = seeing_true & seeing_false & position.alive;
    for (CellSet& cells : removes.of) cells -= on_cycle;
    return removes;
  }

  Hopper hopper_;
};

}  // namespace ninefold::rating
