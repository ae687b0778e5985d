// The links of one board, arranged for chains that do not branch.
//
// Such a chain is a series of hops: a true candidate makes a rival false, and that leaves another
// candidate as the last of a requirement, and so true. Listing the hops once spares every search
// from looking at the many false candidates that lead nowhere.
#pragma once

#include "../position.h"
#include "trail.h"

namespace ninefold::rating {

struct Hop {
  uint16_t via, to;  // the candidate made false, and the one made true
};

template <class Item>
struct Span {
  const Item *first, *last;

  const Item* begin() const { return first; }
  const Item* end() const { return last; }
};

class Graph {
 public:
  void build(const Board& board, Links links) {
    first_kind_ = !links.in_cells, count_ = 0;
    uint16_t with_partners[kRequirements] = {};
    for (int cell = 0; cell < kCells; ++cell)
      for (int candidate : board.members(cell)) {
        candidates_[count_++] = uint16_t(candidate);
        const bool has_partner = list_partners(board, candidate, links);
        for (Seat seat : kCover.seats[candidate])
          with_partners[seat.requirement] |= has_partner * seat.bit;
      }
    int hops = 0;
    for (int candidate : candidates()) {
      first_hop_[candidate] = uint16_t(hops);
      for (int kind = first_kind_; kind < 4; ++kind) {
        const Seat seat = kCover.seats[candidate][kind];
        for (int via : Members(seat.requirement, with_partners[seat.requirement] & ~seat.bit))
          for (int to : partners(via)) {
            hops_[hops] = {uint16_t(via), uint16_t(to)};
            hops += to != candidate;
          }
      }
      end_hop_[candidate] = uint16_t(hops);
    }
  }

  // In reading order.
  Span<uint16_t> candidates() const { return {candidates_, candidates_ + count_}; }

  // The candidates that become true if this one is false.
  Span<uint16_t> partners(int candidate) const {
    return {partners_[candidate], partners_[candidate] + partner_count_[candidate]};
  }

  // In the order that a Trail would take them, which settles ties.
  Span<Hop> hops(int candidate) const {
    return {hops_ + first_hop_[candidate], hops_ + end_hop_[candidate]};
  }

  // The first kind of requirement, in the order of a candidate's seats, that links may use.
  int first_kind() const { return first_kind_; }

 private:
  bool list_partners(const Board& board, int candidate, Links links) {
    int count = 0;
    for (int kind = first_kind_; kind < (links.in_units ? 4 : 1); ++kind) {
      const Seat seat = kCover.seats[candidate][kind];
      const unsigned others = board.open[seat.requirement] & ~seat.bit;
      if (is_single(others))
        partners_[candidate][count++] = uint16_t(*Members(seat.requirement, others));
    }
    return (partner_count_[candidate] = uint8_t(count));
  }

  int first_kind_, count_;
  uint16_t candidates_[kCandidates];
  uint16_t partners_[kCandidates][4];
  uint8_t partner_count_[kCandidates];
  uint16_t first_hop_[kCandidates], end_hop_[kCandidates];
  // Each requirement of two members gives two partners, and each of those is a hop for 28 rivals at
  // most.
  Hop hops_[2 * kRequirements * 28 + 1];
};

}  // namespace ninefold::rating
