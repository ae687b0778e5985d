// Hundreds of boards at once, sliced: a vector for each candidate, with a bit for each board.
//
//                  lane  0 1 2 3 4 5 ... 255
//   digit 1 in R1C1    [ 1 0 1 1 0 0 ...  1 ]
//   digit 1 in R1C2    [ 0 0 1 0 1 0 ...  1 ]     729 slices, of which a column is one board
//
// One instruction then takes a step of a deduction on every board, with no shift and no branch.
// The boards come from cards, and go back to them, by transposing the whole table of bits.
#pragma once

#include "cards.h"

namespace NF_PATH {

#if defined(NF_SLICE_BYTES)  // Lets a test run the widest slices on any processor.
constexpr int kSliceBytes = NF_SLICE_BYTES;
#elif defined(__AVX512F__)
constexpr int kSliceBytes = 64;
#elif defined(__AVX2__)
constexpr int kSliceBytes = 32;
#else
constexpr int kSliceBytes = 16;
#endif
constexpr int kLanes = 8 * kSliceBytes;

using Slice = Vector<u64, kLanes / 64>;

NF_INLINE void for_each_lane(Slice lanes, auto action) {
  for (int word = 0; word < kLanes / 64; ++word) {
    for (u64 left = lanes[word]; left; left &= left - 1) action(64 * word + __builtin_ctzll(left));
  }
}

NF_INLINE int count_lanes(Slice lanes) {
  int count = 0;
  NF_UNROLL for (int word = 0; word < kLanes / 64; ++word) {
    count += __builtin_popcountll(lanes[word]);
  }
  return count;
}

NF_INLINE void flip_lane(Slice& lanes, int lane) {
  reinterpret_cast<u64*>(&lanes)[lane / 64] ^= u64{1} << lane % 64;
}

class Slices {
 public:
  // The digit's slice for each of the 81 cells.
  NF_INLINE Slice* places(int digit) { return slices_ + 81 * digit; }

  // The eight bits of the number of the cell to guess at.
  NF_INLINE Slice* guess() { return slices_ + index(Card::kGuess, 0); }

  [[gnu::noinline]] void load(const Card* cards) {
    NF_UNROLL for (int byte = 0; byte < Card::kBytes; byte += 16) {
      for (int bit = 0; bit < 8; ++bit) {
        Row rows[16];
        NF_UNROLL for (int row = 0; row < 16; ++row) {
          rows[row] = gather<kSliceBytes>(cards + 8 * row + bit, byte);
        }
        transpose_bytes(rows);
        NF_UNROLL for (int row = 0; row < 16; ++row) {
          slices_[index(byte + row, bit)] = __builtin_bit_cast(Slice, rows[row]);
        }
      }
    }
    transpose_bits();
  }

  // Leaves the slices scrambled.
  [[gnu::noinline]] void store(Card* cards) {
    transpose_bits();
    NF_UNROLL for (int byte = 0; byte < Card::kBytes; byte += 16) {
      for (int bit = 0; bit < 8; ++bit) {
        Row rows[16];
        NF_UNROLL for (int row = 0; row < 16; ++row) {
          rows[row] = __builtin_bit_cast(Row, slices_[index(byte + row, bit)]);
        }
        transpose_bytes(rows);
        NF_UNROLL for (int row = 0; row < 16; ++row) {
          scatter(rows[row], cards + 8 * row + bit, byte);
        }
      }
    }
  }

 private:
  // Processors shuffle bytes fastest within pieces of 16. A piece of a slice serves 128 cards.
  using Row = Vector<u8, kSliceBytes>;
  static constexpr int kCardsInPiece = 128;

  template <class Number, Number... kNumbers>
  struct Sequence {};
  template <int kCount>
  using Positions = __make_integer_seq<Sequence, int, kCount>;

  // The slice that holds this bit of every card.
  NF_INLINE static int index(int byte, int bit) {
    return byte < Card::kNines ? 81 * bit + byte : 8 * byte + bit;
  }

  template <int kBytes>
  NF_INLINE static Vector<u8, kBytes> gather(const Card* cards, int byte) {
    if constexpr (kBytes == 16) {
      return *reinterpret_cast<const Vector<u8, 16>*>(cards->bytes + byte);
    } else {
      const Card* later = cards + kCardsInPiece * kBytes / 32;
      return join(gather<kBytes / 2>(cards, byte), gather<kBytes / 2>(later, byte),
                  Positions<kBytes>{});
    }
  }

  NF_INLINE static void scatter(Row row, Card* cards, int byte) {
    NF_UNROLL for (int piece = 0; piece < kSliceBytes / 16; ++piece) {
      __builtin_memcpy(cards[kCardsInPiece * piece].bytes + byte,
                       reinterpret_cast<const u8*>(&row) + 16 * piece, 16);
    }
  }

  template <int... kAt>
  NF_INLINE static Vector<u8, sizeof...(kAt)> join(auto low, auto high, Sequence<int, kAt...>) {
    return __builtin_shufflevector(low, high, kAt...);
  }

  // In each piece, eight bytes of each row from `kFrom` on, taken in turn.
  template <int kFrom, int... kAt>
  NF_INLINE static Row interleave(Row even, Row odd, Sequence<int, kAt...>) {
    return __builtin_shufflevector(
        even, odd, (kAt % 2 * kSliceBytes + kAt / 16 * 16 + kFrom + kAt % 16 / 2)...);
  }

  // Four perfect shuffles transpose each square of 16 by 16 bytes.
  NF_INLINE static void transpose_bytes(Row* rows) {
    NF_UNROLL for (int shuffle = 0; shuffle < 4; ++shuffle) {
      Row mixed[16];
      NF_UNROLL for (int row = 0; row < 8; ++row) {
        mixed[2 * row] = interleave<0>(rows[row], rows[row + 8], Positions<kSliceBytes>{});
        mixed[2 * row + 1] = interleave<8>(rows[row], rows[row + 8], Positions<kSliceBytes>{});
      }
      NF_UNROLL for (int row = 0; row < 16; ++row) rows[row] = mixed[row];
    }
  }

  // Transposes each square of 8 by 8 bits, by swapping opposite corners of 1, 2 and 4 bits a side.
  NF_INLINE void transpose_bits() {
    for (int byte = 0; byte <= Card::kGuess; ++byte) {
      Slice rows[8];
      NF_UNROLL for (int bit = 0; bit < 8; ++bit) rows[bit] = slices_[index(byte, bit)];
      NF_UNROLL for (int side = 1; side < 8; side *= 2) {
        const u64 low_halves = ~u64{0} / ((1 << side) + 1);  // 0x55..., 0x33... and 0x0f...
        NF_UNROLL for (int row = 0; row < 8; ++row) {
          if (row & side) continue;
          const Slice differs = (rows[row] >> side ^ rows[row + side]) & low_halves;
          rows[row + side] ^= differs;
          rows[row] ^= differs << side;
        }
      }
      NF_UNROLL for (int bit = 0; bit < 8; ++bit) slices_[index(byte, bit)] = rows[bit];
    }
  }

  Slice slices_[8 * Card::kBytes];
};

}  // namespace NF_PATH
