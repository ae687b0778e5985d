// The engine for one grid at a time: its nine digits lie across the lanes of a vector.
//
//   lane         0  1  2  3    4  5  6  7    8  9 10 11   12 13 14 15
//   band[0]    [ 1  2  3  1' | 4  5  6  4' | 7  8  9  7' | 1' 2' 3' 1' ]    words as in bands.h
//   band[1]    [                       likewise                        ]
//   band[2]    [                       likewise                        ]
//
// Three digits share 128 bits; the primed lanes are copies, as padding. So a digit meets the other
// eight in two cheap steps: turn each group of three, then turn the groups.
#pragma once

#include "planes.h"

namespace NF_PATH {

using Digits = Vector<u32, 16>;

constexpr Digits kDigitOfLane = {0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0};

// Each lane gets the value of the next digit in its group of three, or of the one after that.
template <int kBy>
NF_INLINE Digits turn_digits(Digits v) {
  constexpr int a = kBy % 3, b = (kBy + 1) % 3, c = (kBy + 2) % 3;
  return __builtin_shufflevector(v, v, a, b, c, a, a + 4, b + 4, c + 4, a + 4,  //
                                 a + 8, b + 8, c + 8, a + 8, a + 12, b + 12, c + 12, a + 12);
}

template <int kBy>
NF_INLINE Digits turn_groups(Digits v) {
  constexpr int a = kBy % 3 * 4, b = (kBy + 1) % 3 * 4, c = (kBy + 2) % 3 * 4;
  return __builtin_shufflevector(v, v, a, a + 1, a + 2, a + 3, b, b + 1, b + 2, b + 3,  //
                                 c, c + 1, c + 2, c + 3, a, a + 1, a + 2, a + 3);
}

// For each digit, the union of the other eight digits' words.
NF_INLINE Digits of_other_digits(Digits words) {
  const Digits mates = turn_digits<1>(words) | turn_digits<2>(words);
  const Digits group = words | mates;
  return mates | turn_groups<1>(group) | turn_groups<2>(group);
}

struct Board {
  Digits band[3];

  NF_INLINE static Board of(const Planes& planes) {
    return {{planes.places(0, kDigitOfLane), planes.places(1, kDigitOfLane),
             planes.places(2, kDigitOfLane)}};
  }

  NF_INLINE u32 places(int b, int digit) const { return band[b][digit + digit / 3]; }

  NF_INLINE Planes solution() const {
    return Planes::of_solution([this](int b, int digit) { return places(b, digit); });
  }

  // The digits that a cell can still hold, as nine bits.
  NF_INLINE u32 candidates(Spot spot) const {
    const u32 lanes = lanes_where((band[spot.band] & spot.mask()) != 0);
    return (lanes & 07) | (lanes >> 1 & 070) | (lanes >> 2 & 0700);
  }

  NF_INLINE void place(Spot spot, u32 digit) {
    band[spot.band] &= kDigitOfLane == digit ? Digits(~0u) : Digits(~spot.mask());
  }

  NF_INLINE void remove(Spot spot, u32 digit) {
    band[spot.band] &= kDigitOfLane == digit ? Digits(~spot.mask()) : Digits(~0u);
  }

  // Applies singles and locked candidates until nothing changes. False on a contradiction.
  NF_INLINE bool settle() {
    Digits now[3] = {band[0], band[1], band[2]};
    for (;;) {
      Digits before[3], covered = kBand, changed = 0;
      NF_UNROLL for (int b = 0; b < 3; ++b) {
        before[b] = now[b];
        const Digits others = of_other_digits(now[b]);
        covered &= now[b] | others;
        now[b] = keep_forced(now[b], now[b] & ~others);
      }
      lock_rows(now[0], now[1], now[2]);
      const Digits stacks = lock_columns(now[0], now[1], now[2]);
      if (lanes_where(((~covered & kBand) | (~stacks & kAllStacks)) != 0)) return false;
      NF_UNROLL for (int b = 0; b < 3; ++b) {
        now[b] &= ~of_other_digits(alone_in_row(now[b]));
        changed |= now[b] ^ before[b];
      }
      if (!lanes_where(changed != 0)) break;
    }
    NF_UNROLL for (int b = 0; b < 3; ++b) band[b] = now[b];
    return true;
  }
};

}  // namespace NF_PATH
