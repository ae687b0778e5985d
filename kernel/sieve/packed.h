// Python holds candidates as one integer, with bit 81 * digit + cell; these are its bytes.
#pragma once

#include "../rating/cell_set.h"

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

// Sets the bits of these candidates, and leaves the others as they are.
inline void pack(const CandidateSet& candidates, uint8_t* packed) {
  for (int digit = 0; digit < 9; ++digit)
    for (int cell : candidates.of[digit]) {
      const int index = kCells * digit + cell;
      packed[index / 8] |= 1 << index % 8;
    }
}

}  // namespace ninefold::rating
