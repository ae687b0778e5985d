// A trail is all that follows from one assumption, found breadth first.
//
// A true candidate makes its rivals false, and the last member of a requirement becomes true. In a
// static trail each step follows from one earlier step. In a dynamic trail false candidates leave
// the board, so a step may follow from several. A node's length is the number of nodes that are
// needed to derive it, itself included, and the Explainer prices a chain by that.
#pragma once

#include "../board.h"

namespace ninefold::rating {

// A node says that a candidate is true or that it is false.
constexpr int kNodes = 2 * kCandidates;
constexpr int kNoNode = -1;
constexpr int when_true(int candidate) { return 2 * candidate + 1; }
constexpr int when_false(int candidate) { return 2 * candidate; }
constexpr int candidate_of(int node) { return node / 2; }
constexpr bool is_true(int node) { return node & 1; }
constexpr int opposite(int node) { return node ^ 1; }

constexpr int kEndless = 0xFFFF;
constexpr int kLongestBranch = kEndless / 10;  // so that nine branches add up to less

struct Links {
  bool in_cells = true;        // whether a chain may change digit inside a cell
  bool in_units = true;        // whether a digit's last place in a unit becomes true
  bool dynamic = false;        // whether false candidates leave the board, making new singles
  bool stop_at_clash = false;  // whether to stop once a candidate is both true and false
};

// The nodes that an assumption reached, in order, and the length of each (0 if not reached).
struct Reach {
  int count;
  uint16_t order[kNodes];
  uint16_t length[kNodes];

  void clear() {
    while (count) length[order[--count]] = 0;
  }
  void add(int node, int nodes) {
    order[count++] = uint16_t(node);
    length[node] = uint16_t(nodes);
  }
};

// All that is needed to derive a node, itself included: a bit for each node, and a bit for each
// inner chain (see nested.h).
struct Support {
  static constexpr int kNodeWords = kNodes / 64 + 1, kChainWords = kCandidates / 64 + 1;
  uint64_t nodes[kNodeWords];
  uint64_t chains[kChainWords];

  void add_node(int node) { nodes[node / 64] |= 1ull << node % 64; }
  void add_chain(int chain) { chains[chain / 64] |= 1ull << chain % 64; }
  void merge(const Support& other) {
    for (int word = 0; word < kNodeWords; ++word) nodes[word] |= other.nodes[word];
    for (int word = 0; word < kChainWords; ++word) chains[word] |= other.chains[word];
  }
};

class Trail {
 public:
  // Starts again from `assumption`. Nodes longer than `longest` are not followed.
  void follow(const Board& start, int assumption, Links links, Reach& reach,
              int longest = kEndless) {
    start_ = &start, board_ = start, links_ = links, reach_ = &reach, longest_ = longest;
    reach.clear();
    clash_ = kNoNode;
    next_true_ = next_false_ = trues_ = falses_ = supports_ = inner_chains_ = 0;
    const int root = supports_++;
    support_[root] = {};
    if (is_true(assumption)) {
      support_[root].add_node(assumption);
      forced_by_[candidate_of(assumption)] = kAssumed;
    }
    record(assumption, kNoNode, root, 1);
    spread();
  }

  // Follows every waiting node: true ones first, as the Explainer does.
  void spread() {
    while (clash_ == kNoNode) {
      if (next_true_ < trues_) {
        exclude_rivals(true_queue_[next_true_++]);
      } else if (next_false_ < falses_) {
        promote_survivors(false_queue_[next_false_++]);
      } else {
        return;
      }
    }
  }

  // A lemma is a deduction by a pattern or an inner chain, made when no single is left. Open one,
  // name the false candidates that it needs as premises, and then conclude what else is false.
  void open_lemma(int inner_chain_length = 0) {
    lemma_ = {};
    lemma_weight_ = inner_chain_length;
    lemma_support_ = kUnsaved;
  }
  void premise(int struck) { rest_on(lemma_, when_false(struck)); }
  void conclude_false(int candidate) {
    if (reached(when_false(candidate))) return;
    if (lemma_support_ == kUnsaved) {
      if (lemma_weight_) {
        weight_[inner_chains_] = uint16_t(lemma_weight_);
        lemma_.add_chain(inner_chains_++);
      }
      support_[lemma_support_ = supports_++] = lemma_;
    }
    record(when_false(candidate), kNoNode, lemma_support_, measure(lemma_) + 1);
  }

  bool has_waiting_nodes() const { return next_false_ < falses_; }
  bool reached(int node) const { return reach_->length[node]; }
  int parent(int node) const { return parent_[node]; }
  const Board& start() const { return *start_; }
  const Board& board() const { return board_; }

  // The node that was derived although its opposite held, or kNoNode.
  int clash() const { return clash_; }

  // The length of a dynamic contradiction. A node that both of its halves need counts twice, but an
  // inner chain counts once.
  int clash_length() const {
    Support derived = support_of(clash_);
    const Support held = support_of(opposite(clash_));
    const int nodes = count_nodes(derived) + count_nodes(held);
    derived.merge(held);
    return nodes + weigh_chains(derived);
  }

  // Calls `visit` with each requirement that made a candidate true on the way to `node`.
  template <class Visit>
  void each_requirement_behind(int node, Visit visit) const {
    if (!links_.dynamic) {
      for (; parent_[node] != kNoNode; node = parent_[node])
        if (is_true(node)) visit(forced_by_[candidate_of(node)]);
      return;
    }
    const Support& support = support_[support_index_[node]];
    for (int word = 0; word < Support::kNodeWords; ++word)
      for (uint64_t bits = support.nodes[word] & kTrueNodes; bits; bits &= bits - 1) {
        const int requirement = forced_by_[candidate_of(64 * word + __builtin_ctzll(bits))];
        if (requirement != kAssumed) visit(requirement);
      }
  }

 private:
  static constexpr int kAssumed = -1, kUnsaved = -1;
  static constexpr uint64_t kTrueNodes = 0xAAAAAAAAAAAAAAAA;

  void exclude_rivals(int node) {
    const int candidate = candidate_of(node), length = reach_->length[node] + 1;
    if (length > longest_) return;
    for (int kind = !links_.in_cells; kind < 4; ++kind) {
      const Seat seat = kCover.seats[candidate][kind];
      for (int rival : Members(seat.requirement, board_.open[seat.requirement] & ~seat.bit)) {
        if (reached(when_false(rival))) continue;
        record(when_false(rival), node, support_index_[node], length);
        if (clash_ != kNoNode) return;
      }
    }
  }

  void promote_survivors(int node) {
    if (reach_->length[node] >= longest_) return;
    const int candidate = candidate_of(node);
    for (int kind = !links_.in_cells; kind < (links_.in_units ? 4 : 1); ++kind) {
      const Seat seat = kCover.seats[candidate][kind];
      const unsigned others = board_.open[seat.requirement] & ~seat.bit;
      if (!is_single(others)) continue;
      const int survivor = *Members(seat.requirement, others);
      if (reached(when_true(survivor))) continue;
      promote(survivor, seat.requirement, others, node);
      if (clash_ != kNoNode) return;
    }
    if (links_.dynamic) board_.strike(candidate);
  }

  void promote(int survivor, int requirement, unsigned bit, int parent) {
    const int node = when_true(survivor);
    int length = reach_->length[parent] + 1;
    forced_by_[survivor] = int16_t(requirement);
    // A static node is one longer than its only parent, so it needs no Support.
    if (!links_.dynamic) return record(node, parent, 0, length);
    Support& support = support_[supports_] = support_of(parent);
    support.add_node(node);
    if (const unsigned fallen = start_->open[requirement] & ~bit; !is_single(fallen)) {
      for (int struck : Members(requirement, fallen)) rest_on(support, when_false(struck));
      length = measure(support);
    }
    record(node, parent, supports_++, length);
  }

  void record(int node, int parent, int support, int length) {
    parent_[node] = int16_t(parent);
    support_index_[node] = uint16_t(support);
    if (links_.stop_at_clash && reached(opposite(node))) {
      clash_ = node;
      return;
    }
    reach_->add(node, length < kLongestBranch ? length : kLongestBranch);
    (is_true(node) ? true_queue_[trues_++] : false_queue_[falses_++]) = uint16_t(node);
  }

  // Most nodes are false ones. To save copying, each shares the Support of its parent, and its own
  // bit is added here.
  Support support_of(int node) const {
    Support support = support_[support_index_[node]];
    support.add_node(node);
    return support;
  }
  void rest_on(Support& support, int node) const {
    support.merge(support_[support_index_[node]]);
    support.add_node(node);
  }

  int measure(const Support& support) const { return count_nodes(support) + weigh_chains(support); }
  static int count_nodes(const Support& support) {
    int count = 0;
    for (uint64_t word : support.nodes) count += __builtin_popcountll(word);
    return count;
  }
  int weigh_chains(const Support& support) const {
    int weight = 0;
    for (int word = 0; 64 * word < inner_chains_; ++word)
      for (uint64_t bits = support.chains[word]; bits; bits &= bits - 1)
        weight += weight_[64 * word + __builtin_ctzll(bits)];
    return weight;
  }

  const Board* start_;
  Board board_;
  Links links_;
  Reach* reach_;
  int longest_, clash_;

  uint16_t true_queue_[kCandidates], false_queue_[kCandidates];
  int trues_, falses_, next_true_, next_false_;

  int16_t parent_[kNodes];
  int16_t forced_by_[kCandidates];  // the requirement in which a true candidate was the last
  uint16_t support_index_[kNodes];
  Support support_[kNodes + 1];  // the assumption's, then one for each true node and each lemma
  int supports_;

  Support lemma_;
  int lemma_weight_, lemma_support_;
  uint16_t weight_[kCandidates];
  int inner_chains_;
};

}  // namespace ninefold::rating
