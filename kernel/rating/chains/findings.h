// The shortest argument found so far for each conclusion.
#pragma once

#include "trail.h"

namespace ninefold::rating {

// Of two arguments of one length, the shape listed first is preferred.
enum class Shape : uint8_t {
  kChain,          // a node leads to its own opposite
  kBothWays,       // a candidate leads to the conclusion whether true or false
  kCell,           // every digit of a cell does
  kUnit,           // every place of a digit in a unit does
  kContradiction,  // the opposite of the conclusion leads to a node and to its opposite
};

struct Argument {
  int length;
  Shape shape;
  int origin;    // the requirement of kCell and kUnit, or the candidate of kBothWays
  int sequence;  // when it was found

  bool operator<(const Argument& other) const {
    if (length != other.length) return length < other.length;
    return shape != other.shape ? shape < other.shape : sequence < other.sequence;
  }
};

class Findings {
 public:
  void clear() {
    while (count_) held_[conclusions_[--count_]] = false;
    offers_ = 0;
  }

  void offer(int conclusion, int length, Shape shape, int origin = 0) {
    const Argument argument = {length, shape, origin, offers_++};
    if (!held_[conclusion]) {
      held_[conclusion] = true;
      conclusions_[count_++] = uint16_t(conclusion);
    } else if (!(argument < arguments_[conclusion])) {
      return;
    }
    arguments_[conclusion] = argument;
  }

  // Removes and returns the conclusion with the best argument, or kNoNode.
  int take_best() {
    if (!count_) return kNoNode;
    int best = 0;
    for (int index = 1; index < count_; ++index)
      if (arguments_[conclusions_[index]] < arguments_[conclusions_[best]]) best = index;
    const int conclusion = conclusions_[best];
    conclusions_[best] = conclusions_[--count_];
    held_[conclusion] = false;
    return conclusion;
  }

  const Argument& argument(int conclusion) const { return arguments_[conclusion]; }

 private:
  Argument arguments_[kNodes];
  bool held_[kNodes];
  uint16_t conclusions_[kNodes];
  int count_, offers_;
};

}  // namespace ninefold::rating
