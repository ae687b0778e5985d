// Between a grid's 81 bytes and band words, 32 cells at a time.
#pragma once

#include "bands.h"

namespace NF_PATH {

// A grid sliced by binary place: bit[b][k] holds the cells of band b whose digit has bit k set.
struct Planes {
  u32 bit[3][4];

  // Where `digit`, from 0, may go before any deduction: its givens and the empty cells.
  template <class Words>
  NF_INLINE Words places(int band, Words digit) const {
    const u32* plane = bit[band];
    Words differs = Words{};
    NF_UNROLL for (int k = 0; k < 4; ++k) differs |= plane[k] ^ -((digit + 1) >> k & 1);
    return (~differs | ~(plane[0] | plane[1] | plane[2] | plane[3])) & kBand;
  }

  // `places(band, digit)` gives the words of a solved grid.
  NF_INLINE static Planes of_solution(auto places) {
    Planes planes{};
    NF_UNROLL for (int band = 0; band < 3; ++band) {
      NF_UNROLL for (int digit = 0; digit < 9; ++digit) {
        const u32 word = places(band, digit);
        NF_UNROLL for (int k = 0; k < 4; ++k) {
          if ((digit + 1) >> k & 1) planes.bit[band][k] |= word;
        }
      }
    }
    return planes;
  }
};

using Bytes = Vector<u8, 32>;

NF_INLINE Bytes load_bytes(const u8* from) {
  Bytes bytes;
  __builtin_memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

NF_INLINE void store_bytes(u8* to, Bytes bytes) { __builtin_memcpy(to, &bytes, sizeof bytes); }

// 32 cells as digits, with 0 for an empty one. A byte that is no cell comes out above 9.
NF_INLINE Bytes load_cells(const u8* from, bool text) {
  const Bytes cells = load_bytes(from);
  if (!text) return cells;
  return cells == u8{'.'} ? Bytes{} : cells - u8{'0'};
}

// The last band is moved with the five cells before it, so that nothing past cell 81 is touched.
constexpr int lead_in(int band) { return band == 2 ? 5 : 0; }

NF_INLINE u32 insert_guards(u32 cells) {
  return (cells & kRow) | (cells << 1 & kRow << 10) | (cells << 2 & kRow << 20);
}

NF_INLINE u32 remove_guards(u32 word) {
  return (word & kRow) | (word >> 1 & kRow << 9) | (word >> 2 & kRow << 18);
}

// False if some byte is not a cell.
NF_INLINE bool read_planes(const u8* grid, bool text, Planes& planes) {
  u32 strays = 0;
  NF_UNROLL for (int band = 0; band < 3; ++band) {
    const Bytes cells = load_cells(grid + 27 * band - lead_in(band), text);
    strays |= lanes_where(cells > u8{9});
    NF_UNROLL for (int k = 0; k < 4; ++k) {
      const u32 set = lanes_where((cells & u8(1 << k)) != u8{0});
      planes.bit[band][k] = insert_guards(set >> lead_in(band));
    }
  }
  return !strays;
}

NF_INLINE void write_planes(const Planes& planes, u8* grid) {
  NF_UNROLL for (int band = 0; band < 3; ++band) {
    Bytes cells = 0;
    NF_UNROLL for (int k = 0; k < 4; ++k) {
      u32 set = remove_guards(planes.bit[band][k]);
      if (band == 2) set = set << 5 | planes.bit[1][k] >> 24;
      const auto flags = __builtin_bit_cast(Vector<bool, 32>, set);
      cells |= -(__builtin_convertvector(flags, Bytes) & u8{1}) & u8(1 << k);
    }
    store_bytes(grid + 27 * band - lead_in(band), cells);
  }
}

// Whether two givens of one unit are equal.
inline bool has_clash(const Planes& planes) {
  for (u32 digit = 0; digit < 9; ++digit) {
    u32 columns = 0;
    for (int band = 0; band < 3; ++band) {
      const u32* plane = planes.bit[band];
      u32 givens = planes.places(band, digit) & (plane[0] | plane[1] | plane[2] | plane[3]);
      for (; givens; givens = without_lowest(givens)) {
        const Spot spot{band, lowest_bit(givens)};
        if (without_lowest(givens) & (spot.row() | spot.box())) return true;
        if (columns & spot.column()) return true;
        columns |= spot.column();
      }
    }
  }
  return false;
}

}  // namespace NF_PATH
