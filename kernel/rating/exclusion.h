// Aligned exclusion: try every way to fill two or three cells, and see which candidates never
// serve.
#pragma once

#include "board.h"
#include "cell_set.h"

namespace ninefold::rating {

struct Peers {
  CellSet of[kCells];
};

inline constexpr Peers kPeers = [] {
  Peers peers{};
  for (const auto& cells : kTables.cell_of)
    for (int cell : cells)
      for (int peer : cells)
        if (peer != cell) peers.of[cell].add(peer);
  return peers;
}();

class Exclusion {
 public:
  Exclusion(const uint16_t* masks, int size) : masks_(masks), size_(size) {
    for (int cell = 0; cell < kCells; ++cell)
      if (masks[cell] && __builtin_popcount(masks[cell]) <= size) small_.add(cell);
  }

  // Writes what the first fruitful base removes, and returns how many candidates that is.
  int find(uint16_t* removed) {
    for (int second = 1; second < kCells; ++second)
      for (int first = 0; masks_[second] && first < second; ++first) {
        const CellSet watchers = small_ & kPeers.of[first] & kPeers.of[second];
        // One watcher alone excludes nothing that a naked subset does not.
        if (!masks_[first] || !watchers.has_several()) continue;
        base_[0] = first, base_[1] = second;
        if (const int count = size_ == 2 ? try_base(watchers, removed) : extend(watchers, removed))
          return count;
      }
    return 0;
  }

 private:
  // The Explainer takes as third cell only a small one that sees the first or the second.
  int extend(CellSet watchers, uint16_t* removed) {
    for (CellSet thirds = small_; thirds;) {
      const int third = base_[2] = thirds.take();
      if (third == base_[0] || third == base_[1]) continue;
      if (!kPeers.of[third].has(base_[0]) && !kPeers.of[third].has(base_[1])) continue;
      const CellSet shared = watchers & kPeers.of[third];
      if (!shared.has_several()) continue;
      if (const int count = try_base(shared, removed)) return count;
    }
    return 0;
  }

  // `watchers` are the small cells that see the whole base: a filling must leave each a digit.
  int try_base(CellSet watchers, uint16_t* removed) {
    unsigned digits = 0;
    for (int index = 0; index < size_; ++index) digits |= masks_[base_[index]];
    for (watchers_ = 0; watchers;)
      if (const unsigned own = masks_[watchers.take()]; !(own & ~digits))
        watcher_[watchers_++] = own;
    if (watchers_ < 2) return 0;
    serving_[0] = serving_[1] = serving_[2] = 0;
    fill(0, 0);
    int count = 0;
    for (int index = 0; index < size_; ++index)
      for (int candidate : Members(base_[index], masks_[base_[index]] & ~serving_[index]))
        removed[count++] = uint16_t(candidate);
    return count;
  }

  // Whether the base can be filled from `index` on, given the digits `used` before it.
  bool fill(int index, unsigned used) {
    if (index == size_) {
      for (int watcher = 0; watcher < watchers_; ++watcher)
        if (!(watcher_[watcher] & ~used)) return false;
      return true;
    }
    unsigned digits = masks_[base_[index]], serving = 0;
    for (int before = 0; before < index; ++before)
      if (kPeers.of[base_[index]].has(base_[before])) digits &= ~chosen_[before];
    for (; digits; digits &= digits - 1) {
      chosen_[index] = digits & -digits;
      if (fill(index + 1, used | chosen_[index])) serving |= chosen_[index];
    }
    serving_[index] |= serving;
    return serving;
  }

  const uint16_t* masks_;
  int size_;
  CellSet small_ = {};
  int base_[3], watchers_;
  unsigned watcher_[20], chosen_[3], serving_[3];
};

}  // namespace ninefold::rating
