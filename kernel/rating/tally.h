// The techniques that a solve has used, and the score that they make.
#pragma once

#include "position.h"

namespace ninefold::rating {

// ninefold/kernel/rating.py and the page's scoring worker read this layout.
struct Score {
  int32_t tenths;
  int32_t exact;           // 0 if the solve was cut short, and `tenths` is only a lower bound
  uint8_t digits[kCells];  // as far as the solve came
  char techniques[1535];   // in order of their highest values, with a space after each, and then 0
};

class Tally {
 public:
  void clear() { count_ = 0; }

  void add(const char* technique, Tenths value) {
    int index = 0;
    while (index < count_ && !is_same(uses_[index].technique, technique)) ++index;
    if (index == count_) uses_[count_++] = {technique, value};
    if (value > uses_[index].highest) uses_[index].highest = value;
  }

  // `at_least` is 0 for a finished solve, and otherwise the least that its next move can be worth.
  void report(Tenths at_least, Score& score) const {
    Use sorted[kMostTechniques];
    for (int index = 0; index < count_; ++index) {
      int at = index;
      for (; at && sorted[at - 1].highest > uses_[index].highest; --at) sorted[at] = sorted[at - 1];
      sorted[at] = uses_[index];
    }
    score.tenths = at_least, score.exact = !at_least;
    char* text = score.techniques;
    for (int index = 0; index < count_; ++index) {
      if (sorted[index].highest > score.tenths) score.tenths = sorted[index].highest;
      for (const char* letter = sorted[index].technique; *letter;) *text++ = *letter++;
      *text++ = ' ';
    }
    *text = 0;
  }

 private:
  static constexpr int kMostTechniques = 64;  // more than the scale has names

  struct Use {
    const char* technique;
    Tenths highest;
  };

  static bool is_same(const char* one, const char* other) {
    if (one == other) return true;
    while (*one && *one == *other) ++one, ++other;
    return *one == *other;
  }

  Use uses_[kMostTechniques];  // in order of first use, which settles ties
  int count_;
};

}  // namespace ninefold::rating
