// Sets of digits and of cells, for boards of any side up to 16.
#pragma once

#include "../search/vectors.h"

namespace NF_PATH::variants {

constexpr int kMostSide = 16;
constexpr int kMostCells = kMostSide * kMostSide;

// Bit 0 stands for the digit 1. Loops call a bit's number a digit too, so digits start at 0 here.
using Digits = u32;

inline bool is_single(Digits digits) { return !without_lowest(digits); }
inline int highest_bit(u32 bits) { return 31 - __builtin_clz(bits); }

// Lets `for (int digit : Each{digits})` visit the numbers of the set bits, lowest first.
struct Each {
  u32 bits;

  Each begin() const { return *this; }
  int end() const { return 0; }
  bool operator!=(int) const { return bits; }
  int operator*() const { return lowest_bit(bits); }
  void operator++() { bits = without_lowest(bits); }
};

// A set of the numbers below 64 * kWords.
template <int kWords>
struct Set {
  u64 words[kWords];

  bool has(int member) const { return words[member >> 6] >> (member & 63) & 1; }
  void add(int member) { words[member >> 6] |= u64{1} << (member & 63); }
  void drop(int member) { words[member >> 6] &= ~(u64{1} << (member & 63)); }

  explicit operator bool() const {
    u64 any = 0;
    for (const u64 word : words) any |= word;
    return any;
  }

  int count() const {
    int total = 0;
    for (const u64 word : words) total += __builtin_popcountll(word);
    return total;
  }

  // The set must not be empty.
  int first() const {
    int at = 0;
    while (!words[at]) ++at;
    return 64 * at + __builtin_ctzll(words[at]);
  }

  Set& operator|=(const Set& other) {
    for (int at = 0; at < kWords; ++at) words[at] |= other.words[at];
    return *this;
  }
  Set& operator&=(const Set& other) {
    for (int at = 0; at < kWords; ++at) words[at] &= other.words[at];
    return *this;
  }
  Set& operator-=(const Set& other) {
    for (int at = 0; at < kWords; ++at) words[at] &= ~other.words[at];
    return *this;
  }
  friend Set operator|(Set set, const Set& other) { return set |= other; }
  friend Set operator&(Set set, const Set& other) { return set &= other; }
  friend Set operator-(Set set, const Set& other) { return set -= other; }
  bool operator==(const Set& other) const { return !((*this - other) | (other - *this)); }

  // Visits the members, lowest first. The set must not change meanwhile.
  struct Iterator {
    const u64* words;
    u64 rest;
    int at;

    bool operator!=(int) {
      while (!rest && ++at < kWords) rest = words[at];
      return rest;
    }
    int operator*() const { return 64 * at + __builtin_ctzll(rest); }
    void operator++() { rest &= rest - 1; }
  };
  Iterator begin() const { return {words, words[0], 0}; }
  int end() const { return 0; }
};

using Cells = Set<kMostCells / 64>;

// A list in a fixed space, since the kernel never allocates.
template <class Item, int kRoom>
struct List {
  int size = 0;
  Item items[kRoom];

  bool is_full() const { return size == kRoom; }
  void add(const Item& item) { items[size++] = item; }
  Item& operator[](int at) { return items[at]; }
  const Item& operator[](int at) const { return items[at]; }
  Item* begin() { return items; }
  Item* end() { return items + size; }
  const Item* begin() const { return items; }
  const Item* end() const { return items + size; }
};

}  // namespace NF_PATH::variants
