// Decides whether a board has a solution, where plain guessing would thrash.
//
// A sparse grid can hide a small contradiction in one corner, which a plain search rediscovers
// under every filling of the other corners. The prober notes which requirements make guesses fail,
// and starts again with those first. Its steps are slow, so it is called only when a search stalls.
#pragma once

#include "branching.h"

namespace NF_PATH {

class Prober {
 public:
  Prober() {
    for (float& rate : failure_rate_) rate = kFailuresAssumed;
  }

  bool is_solvable(const Board& board) {
    for (u64 allowance = 32;; allowance += allowance / 4) {
      guesses_left_ = allowance;
      if (const Verdict verdict = explore(board); verdict != kGaveUp) return verdict == kSolvable;
    }
  }

 private:
  enum Verdict { kImpossible, kSolvable, kGaveUp };

  // The 324 requirements: each cell needs a digit, and each digit needs a place in each unit.
  static constexpr int kRequirements = 81 + 9 * 27;

  static constexpr float kFailuresAssumed = 0.5f;  // In one try, for a requirement not yet tried.

  struct Guess {
    int requirement = -1;
    Spot spot;
    int digit;
  };

  Verdict explore(const Board& root) {
    Board untried[81];
    int depth = 0;
    Board board = root;
    if (!board.settle()) return kImpossible;
    while (guesses_left_--) {
      const Guess guess = choose(board);
      if (guess.requirement < 0) return kSolvable;
      Board& without = untried[depth] = board;
      for (int digit = 0; digit < 9; ++digit) {
        if (are_interchangeable(board, digit, guess.digit)) without.remove(guess.spot, digit);
      }
      board.place(guess.spot, guess.digit);
      const bool with_lives = board.settle(), without_lives = without.settle();
      note(guess.requirement, !with_lives + !without_lives);
      depth += without_lives;
      if (!with_lives) {
        if (depth == 0) return kImpossible;
        board = untried[--depth];
      }
    }
    return kGaveUp;
  }

  void note(int requirement, int failures) {
    const float tries = ++tries_[requirement];
    failure_rate_[requirement] = (failure_rate_[requirement] * tries + failures) / (tries + 1);
  }

  // Two digits with the same places can change roles in any solution. So if a guess of one fails,
  // the same guess of the other would too. A sparse grid has many such digits.
  static bool are_interchangeable(const Board& board, int digit, int other) {
    for (int band = 0; band < 3; ++band) {
      if (board.places(band, digit) != board.places(band, other)) return false;
    }
    return true;
  }

  // Chooses the open requirement that has caused most failures for each option that it has left.
  Guess choose(const Board& board) const {
    Guess best;
    float best_merit = 0;
    // Counting the options is the slow part, and at best there are two.
    const auto may_be_best = [&](int requirement) {
      return failure_rate_[requirement] > 2 * best_merit;
    };
    const auto is_best = [&](int requirement, int options) {
      if (options < 2 || failure_rate_[requirement] <= best_merit * options) return false;
      best_merit = failure_rate_[requirement] / options;
      return true;
    };
    for (int cell = 0; cell < 81; ++cell) {
      if (!may_be_best(cell)) continue;
      const u32 digits = board.candidates(Spot::of(cell));
      if (is_best(cell, count_bits(digits))) best = {cell, Spot::of(cell), lowest_bit(digits)};
    }
    for (int requirement = 81; requirement < kRequirements; ++requirement) {
      if (!may_be_best(requirement)) continue;
      const int digit = requirement % 9, unit = requirement / 9 - 9;
      u32 places[3];
      int options = 0;
      for (int b = 0; b < 3; ++b) {
        places[b] = board.places(b, digit) & cells_of(unit, b);
        options += count_bits(places[b]);
      }
      if (!is_best(requirement, options)) continue;
      const int band = places[0] ? 0 : places[1] ? 1 : 2;
      best = {requirement, {band, lowest_bit(places[band])}, digit};
    }
    return best;
  }

  // Units are numbered columns first, then rows, then boxes.
  static u32 cells_of(int unit, int band) {
    if (unit < 9) return kEachRow << unit;
    if (unit % 9 / 3 != band) return 0;
    return unit < 18 ? kRow << unit % 3 * kRowStride : 7 * kEachRow << unit % 3 * 3;
  }

  float tries_[kRequirements] = {};
  float failure_rate_[kRequirements];
  u64 guesses_left_ = 0;
};

}  // namespace NF_PATH
