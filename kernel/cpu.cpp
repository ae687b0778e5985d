// Which vector path can run here. The features asked for are those in buildtools/kernel.py.
#include "ninefold.h"

#ifdef __x86_64__
#include <cpuid.h>

namespace {

bool has_all(unsigned found, unsigned wanted) { return (found & wanted) == wanted; }

// The vector registers that the operating system saves when it switches threads.
unsigned saved_registers() {
  unsigned low, high;
  __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return low;
}

constexpr unsigned kYmmRegisters = 0x06, kZmmRegisters = 0xe6;

}  // namespace

int nf_widest_path() {
  unsigned a, b, c, d;
  if (!__get_cpuid(1, &a, &b, &c, &d) || !has_all(c, bit_OSXSAVE | bit_AVX | bit_POPCNT)) {
    return NF_BASELINE;
  }
  const unsigned saved = saved_registers();
  if (!__get_cpuid_count(7, 0, &a, &b, &c, &d) || !has_all(saved, kYmmRegisters) ||
      !has_all(b, bit_AVX2 | bit_BMI | bit_BMI2)) {
    return NF_BASELINE;
  }
  const bool avx512 = has_all(saved, kZmmRegisters) &&
                      has_all(b, bit_AVX512F | bit_AVX512DQ | bit_AVX512BW | bit_AVX512VL) &&
                      has_all(c, bit_AVX512VBMI | bit_AVX512VBMI2 | bit_AVX512VPOPCNTDQ);
  return avx512 ? NF_AVX512 : NF_AVX2;
}
#else
int nf_widest_path() { return NF_BASELINE; }
#endif
