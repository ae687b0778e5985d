// Subsets, fish and wings all look for a few owners that have few options between them. A cell owns
// digits, a digit owns places in a unit, and in a fish a row owns columns.
#pragma once

#include "../board.h"

namespace ninefold::rating {

// Up to nine owners, and every group that can be made of them. Bit n of a group's number says
// whether it holds the nth owner added.
class Groups {
 public:
  Groups() { options_[0] = 0; }

  void add(int owner, unsigned options) {
    for (int group = 0; group < count_; ++group)
      options_[count_ + group] = uint16_t(options_[group] | options);
    owners_[added_++] = owner;
    count_ *= 2;
  }

  // Calls `visit(owners, options)` for each group of `size` owners with `options` options in all.
  template <class Visit>
  void each(int size, int options, Visit visit) const {
    for (int group = (1 << size) - 1; group < count_; group = kNextOfSize.after[group])
      if (kTables.size[options_[group]] == options) visit(owners_in(group), options_[group]);
  }

  // The same for every group, in the order of their numbers.
  template <class Visit>
  void each(Visit visit) const {
    for (int group = 1; group < count_; ++group) visit(owners_in(group), options_[group]);
  }

 private:
  // For each group, the next one that has as many owners; 512 after the last.
  static constexpr auto kNextOfSize = [] {
    struct {
      uint16_t after[512];
    } next{};
    for (int group = 0; group < 512; ++group) {
      int later = group + 1;
      while (later < 512 && kTables.size[later] != kTables.size[group]) ++later;
      next.after[group] = uint16_t(later);
    }
    return next;
  }();

  unsigned owners_in(int group) const {
    unsigned owners = 0;
    for (int index : Bits(group)) owners |= 1 << owners_[index];
    return owners;
  }

  int owners_[9], added_ = 0, count_ = 1;
  uint16_t options_[512];
};

}  // namespace ninefold::rating
