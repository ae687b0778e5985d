// Python holds candidates as one integer, with bit 81 * digit + cell; these are its bytes.
#pragma once

#include "board.h"

namespace ninefold::rating {

constexpr int kPackedBytes = kCandidates / 8 + 1;

inline void unpack(const uint8_t* packed, uint16_t* masks) {
  for (int cell = 0; cell < kCells; ++cell) masks[cell] = 0;
  for (int byte = 0; byte < kPackedBytes; ++byte)
    for (unsigned bits = packed[byte]; bits; bits &= bits - 1) {
      const int index = 8 * byte + __builtin_ctz(bits);
      masks[index % kCells] |= 1 << index / kCells;
    }
}

inline void pack(const Board& board, uint8_t* packed) {
  for (int byte = 0; byte < kPackedBytes; ++byte) packed[byte] = 0;
  for (int cell = 0; cell < kCells; ++cell)
    for (unsigned bits = board.open[cell]; bits; bits &= bits - 1) {
      const int index = kCells * __builtin_ctz(bits) + cell;
      packed[index / 8] |= 1 << index % 8;
    }
}

}  // namespace ninefold::rating
