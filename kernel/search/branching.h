// Where to guess. Any choice gives the same answers; a good one gives a smaller tree.
#pragma once

#include "board.h"

namespace NF_PATH {

struct PeerTable {
  u32 in_band[32], in_column[32];

  constexpr PeerTable() : in_band{}, in_column{} {
    for (int cell = 0; cell < 27; ++cell) {
      const Spot spot = Spot::of(cell);
      in_band[spot.bit] = spot.row() | spot.box();
      in_column[spot.bit] = spot.column();
    }
  }
};
constexpr PeerTable kPeers;

enum class Order { kFastest, kRows };

// The cells of each band by how many candidates they have.
struct Undecided {
  u32 several[3];
  u32 pairs[3];

  NF_INLINE static Undecided of(const Board& board) {
    Undecided cells;
    NF_UNROLL for (int b = 0; b < 3; ++b) {
      const auto majority = [](Digits x, Digits y, Digits z) { return (x & y) | (z & (x | y)); };
      const Digits x = board.band[b], y = turn_digits<1>(x), z = turn_digits<2>(x);
      const Digits once = x | y | z, twice = majority(x, y, z), thrice = x & y & z;
      const Digits once1 = turn_groups<1>(once), once2 = turn_groups<2>(once);
      const Digits two = twice | majority(once, once1, once2);
      const Digits three = thrice | (twice & (once1 | once2)) | (once & once1 & once2);
      cells.several[b] = two[0] | two[4] | two[8];
      cells.pairs[b] = cells.several[b] & ~(three[0] | three[4] | three[8]);
    }
    return cells;
  }

  NF_INLINE bool none() const { return !(several[0] | several[1] | several[2]); }

  NF_INLINE int count() const {
    return count_bits(several[0]) + count_bits(several[1]) + count_bits(several[2]);
  }

  NF_INLINE Spot choose(Order order) const {
    constexpr int kTooFewToMatter = 32;  // So near the end, choosing well costs more than it saves.
    const bool plainly = order == Order::kRows || count() <= kTooFewToMatter;
    return plainly ? first_in_row_order() : most_connected();
  }

 private:
  NF_INLINE Spot first_in_row_order() const {
    const int band = several[0] ? 0 : several[1] ? 1 : 2;
    return {band, lowest_bit(several[band])};
  }

  // Of the cells with two candidates, or failing that of all, the one with most undecided peers.
  NF_INLINE Spot most_connected() const {
    const u32* choices = pairs[0] | pairs[1] | pairs[2] ? pairs : several;
    u32 best = 0;
    NF_UNROLL for (int b = 0; b < 3; ++b) {
      for (u32 left = choices[b]; left; left = without_lowest(left)) {
        const int bit = lowest_bit(left);
        const u32 peers = count_bits(several[b] & kPeers.in_band[bit]) +
                          count_bits((several[(b + 1) % 3] & kPeers.in_column[bit]) |
                                     (several[(b + 2) % 3] & kPeers.in_column[bit]) << 1);
        const u32 ranked = peers << 8 | b << 5 | bit;
        best = ranked > best ? ranked : best;
      }
    }
    return {int(best >> 5 & 3), int(best & 31)};
  }
};

}  // namespace NF_PATH
