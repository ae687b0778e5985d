// What a total says about cells whose digits all differ.
#pragma once

#include "board.h"

namespace NF_PATH::variants {

// Every set of digits, listed by its size and its total.
class Combinations {
 public:
  // So many sets may be read at once, from any place in the list.
  static constexpr int kLanes = 16;

  struct Range {
    const uint16_t *from, *to;

    const uint16_t* begin() const { return from; }
    const uint16_t* end() const { return to; }
  };

  void list(int side) {
    totals_ = side * (side + 1) / 2 + 1;
    const int keys = (side + 1) * totals_;
    for (int key = 0; key <= keys; ++key) starts_[key] = 0;
    visit_sets(side, [&](Digits, int key) { ++starts_[key]; });
    for (int key = 1; key <= keys; ++key) starts_[key] += starts_[key - 1];
    visit_sets(side, [&](Digits set, int key) { sets_[--starts_[key]] = set; });
  }

  Range of(int size, int total) const {
    if (total < 0 || total >= totals_) return {sets_, sets_};
    const int key = size * totals_ + total;
    return {sets_ + starts_[key], sets_ + starts_[key + 1]};
  }

 private:
  // Each set differs from the last by one digit, which makes its key easy to keep up.
  void visit_sets(int side, auto visit) const {
    Digits set = 0;
    int key = 0;
    visit(set, key);
    for (u32 step = 1; step < 1u << side; ++step) {
      const int digit = lowest_bit(step);
      set ^= 1u << digit;
      key += (set >> digit & 1 ? 1 : -1) * (totals_ + digit + 1);
      visit(set, key);
    }
  }

  int totals_;
  u32 starts_[(kMostSide + 1) * (kMostSide * (kMostSide + 1) / 2 + 1) + 1];
  uint16_t sets_[(1 << kMostSide) + kLanes];
};

// The digits that, added to one of `digits`, make `total`.
inline Digits partners(Digits digits, int total) {
  if (total < 2 || total > 2 * kMostSide) return 0;
  return __builtin_bitreverse32(digits) >> (33 - total);
}

// The part of a group that is still open.
struct Remainder {
  List<u8, kMostSide + 1> cells;
  int total;
  Digits candidates = 0;

  Remainder(const Board& board, const Group& group) : total(group.total) {
    u32 marks = 0;
    for (const int cell : group.cells) {
      marks |= board.marks[cell];
      cells[cells.size] = cell;
      cells.size += board.candidates(cell) != 0;
    }
    candidates = marks & kCandidateBits;
    for (const int digit : Each{marks >> kPlacedShift}) total -= digit + 1;
  }
};

// The digits that some filling of a cage uses, and those that every filling does.
struct Usage {
  Digits some = 0, every = kCandidateBits;

  void add(Digits set) {
    some |= set;
    every &= set;
  }
};

// Which candidates of a few cells take part in some way of dealing a set of digits out to them.
class Dealer {
 public:
  Digits used[kMostSide] = {};

  Dealer(const Board& board, const Remainder& cage) : size_(cage.cells.size) {
    for (int at = 0; at < size_; ++at) candidates_[at] = board.candidates(cage.cells[at]);
  }

  // Exact, and so slow for more than four or five cells.
  bool deal(Digits set, int at = 0) {
    if (at == size_ - 1) {
      used[at] |= set & candidates_[at];
      return set & candidates_[at];
    }
    Digits dealt = 0;
    for (const int digit : Each{set & candidates_[at]}) {
      dealt |= Digits{deal(set ^ 1u << digit, at + 1)} << digit;
    }
    used[at] |= dealt;
    return dealt;
  }

 private:
  const int size_;
  Digits candidates_[kMostSide];
};

}  // namespace NF_PATH::variants
