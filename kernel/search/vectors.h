// Clang's portable vectors, which become SSE2, AVX2, AVX-512, NEON or WebAssembly SIMD.
#pragma once

#include "../ninefold.h"

#define NF_INLINE [[gnu::always_inline]] inline
#define NF_UNROLL _Pragma("clang loop unroll(full)")
#define NF_ROLLED _Pragma("clang loop unroll(disable)")

// A namespace for each vector path, so that the linker never swaps one's code for another's.
namespace NF_PATH {

using u8 = uint8_t;
using u32 = uint32_t;
using u64 = uint64_t;

template <class Lane, int kCount>
using Vector = Lane __attribute__((ext_vector_type(kCount)));

// Bit n of the result tells whether a comparison held in lane n.
template <class Lane, int kCount>
NF_INLINE u32 lanes_where(Vector<Lane, kCount> holds) {
  const auto flags = __builtin_convertvector(holds, Vector<bool, kCount>);
  if constexpr (kCount == 32) {
    return __builtin_bit_cast(u32, flags);
  } else {
    return __builtin_bit_cast(uint16_t, flags);
  }
}

// The bits of `inside` where `mask` is set, and those of `outside` elsewhere.
template <class Mask, class Words>
NF_INLINE Words blend(Mask mask, Words inside, Words outside) {
  return (inside & mask) | (outside & ~mask);
}

NF_INLINE int lowest_bit(u32 bits) { return __builtin_ctz(bits); }
NF_INLINE int count_bits(u32 bits) { return __builtin_popcount(bits); }
NF_INLINE u32 without_lowest(u32 bits) { return bits & (bits - 1); }

}  // namespace NF_PATH
