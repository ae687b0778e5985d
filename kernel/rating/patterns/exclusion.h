// Aligned exclusion: try every way to fill two or three cells, and see which candidates never
// serve.
#pragma once

#include "../position.h"

namespace ninefold::rating {

// The cells being filled are the base. A watcher is a cell that sees the whole base and has no more
// candidates than the base has cells, so that some filling could leave it without a digit.
class Exclusion {
 public:
  // What the first base of `size` cells that removes anything removes.
  static Move find(const Position& position, int size) {
    Exclusion search(position, size);
    if (!search.try_bases()) return {};
    return {size == 2 ? "aligned-pair-exclusion" : "aligned-triple-exclusion", search.removes_};
  }

 private:
  Exclusion(const Position& position, int size)
      : masks_(position.board.open), size_(size), empty_(position.empty) {
    for (int cell : empty_)
      if (position.count_in(cell) <= size) small_.add(cell);
  }

  bool try_bases() {
    CellSet earlier = {};
    for (int second : empty_) {
      const CellSet near = small_ & kShapes.peers[second];
      // One watcher alone excludes nothing that a naked subset does not.
      for (int first : seeing_two(near) & earlier) {
        base_[0] = first, base_[1] = second;
        const CellSet watchers = near & kShapes.peers[first];
        if (size_ == 2 ? try_base(watchers) : try_thirds(watchers)) return true;
      }
      earlier.add(second);
    }
    return false;
  }

  static CellSet seeing_two(CellSet cells) {
    CellSet once = {}, twice = {};
    for (int cell : cells) twice |= once & kShapes.peers[cell], once |= kShapes.peers[cell];
    return twice;
  }

  // The Explainer takes as third cell only a small one that sees the first or the second.
  bool try_thirds(CellSet watchers) {
    CellSet thirds = small_ & (kShapes.peers[base_[0]] | kShapes.peers[base_[1]]);
    thirds.remove(base_[0]), thirds.remove(base_[1]);
    for (int third : thirds& seeing_two(watchers)) {
      base_[2] = third;
      if (try_base(watchers & kShapes.peers[third])) return true;
    }
    return false;
  }

  bool try_base(CellSet watchers) {
    unsigned digits = 0;
    for (int index = 0; index < size_; ++index) digits |= masks_[base_[index]];
    watchers_ = 0;
    for (int cell : watchers) {
      watcher_[watchers_] = masks_[cell];
      watchers_ += !(masks_[cell] & ~digits);
    }
    if (watchers_ < 2) return false;
    serving_[0] = serving_[1] = serving_[2] = 0;
    fill(0, 0);
    bool removes = false;
    for (int index = 0; index < size_; ++index)
      for (int candidate : Members(base_[index], masks_[base_[index]] & ~serving_[index]))
        removes_.add(candidate), removes = true;
    return removes;
  }

  // Whether the base can be filled from `index` on, given the digits `used` before it. Each digit
  // that some filling puts in a cell is noted in `serving_`.
  bool fill(int index, unsigned used) {
    unsigned digits = masks_[base_[index]], serving = 0;
    for (int before = 0; before < index; ++before)
      if (kShapes.peers[base_[index]].has(base_[before])) digits &= ~chosen_[before];
    for (int watcher = 0; watcher < watchers_; ++watcher) {
      const unsigned left = watcher_[watcher] & ~used;
      digits &= left & (left - 1) ? kAllNine : ~left;  // A watcher must keep its last digit.
    }
    if (index + 1 == size_) {
      serving = digits;
    } else {
      for (int digit : Bits(digits)) {
        chosen_[index] = 1 << digit;
        if (fill(index + 1, used | chosen_[index])) serving |= chosen_[index];
      }
    }
    serving_[index] |= serving;
    return serving;
  }

  const uint16_t* masks_;
  int size_;
  CellSet empty_, small_ = {};
  CandidateSet removes_ = {};
  int base_[3], watchers_;
  unsigned watcher_[20], chosen_[3], serving_[3];
};

}  // namespace ninefold::rating
