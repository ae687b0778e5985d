// A stack of untried cards for each lane. They share one pool, since few are deep at once.
#pragma once

#include "slices.h"

namespace NF_PATH {

class Stacks {
 public:
  Stacks() {
    for (Slot& top : tops_) top = kNone;
  }

  NF_INLINE bool is_full() const { return free_ == kNone && used_ == kCards; }
  NF_INLINE bool is_empty(int lane) const { return tops_[lane] == kNone; }

  NF_INLINE Card& push(int lane) {
    if (free_ == kNone) below_[free_ = used_++] = kNone;
    return move_top(free_, tops_[lane]);
  }

  // The card stays valid until the next push.
  NF_INLINE const Card& pop(int lane) { return move_top(tops_[lane], free_); }

 private:
  using Slot = int16_t;
  static constexpr Slot kNone = -1;
  static constexpr int kCards = 16 * kLanes;

  NF_INLINE Card& move_top(Slot& from, Slot& to) {
    const Slot slot = from;
    from = below_[slot];
    below_[slot] = to;
    to = slot;
    return cards_[slot];
  }

  Card cards_[kCards];
  Slot below_[kCards], tops_[kLanes], free_ = kNone, used_ = 0;
};

}  // namespace NF_PATH
