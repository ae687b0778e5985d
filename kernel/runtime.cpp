// What a compiler and a loader expect even of freestanding code. The kernel links no C
// library, so one build runs under glibc, musl and WebAssembly alike.
#include <stddef.h>

extern "C" void* memset(void* target, int value, size_t size) {
  for (size_t at = 0; at < size; ++at) static_cast<char*>(target)[at] = static_cast<char>(value);
  return target;
}

extern "C" void* memcpy(void* __restrict target, const void* __restrict source, size_t size) {
  for (size_t at = 0; at < size; ++at) {
    static_cast<char*>(target)[at] = static_cast<const char*>(source)[at];
  }
  return target;
}

#ifdef _WIN32
extern "C" int _DllMainCRTStartup(void*, unsigned long, void*) { return 1; }
#endif
