// One search for every variant. It can stop after any dead end, and go on later.
//
// A puzzle is often hard in just one corner, and a search that guesses elsewhere first meets that
// corner again under every guess. So each dead end blames the cells that caused it, the search
// guesses where the recent blame is greatest, and now and then it starts again from there.
#pragma once

#include "propagator.h"

namespace NF_PATH::variants {

class Search {
 public:
  int64_t found, dead_ends;
  bool is_finished;

  void load(const Rules& rules) {
    rules_ = &rules;
    state_.constraints.gather(rules);
  }

  void start(const u8* grid, const uint16_t* allowed) {
    found = dead_ends = leaves_ = depth_ = 0;
    is_finished = state_.locks_candidates = false;
    state_.constraints.drop_leftovers();
    next_restart_ = kFirstRestart;
    new_blame_ = 1;
    for (int cell = 0; cell < rules_->cell_count; ++cell) blame_[cell] = 1;
    is_alive_ = !state_.constraints.is_impossible && state_.board.start(*rules_, grid, allowed) &&
                state_.settle();
  }

  const Board& board() const { return state_.board; }

  // Goes on to the next solution. False if there is none, or at the given count of dead ends.
  bool advance(int64_t most_dead_ends) {
    while (true) {
      if (!is_alive_) {
        if ((is_finished = depth_ == 0) || dead_ends >= most_dead_ends) return false;
        // After two solutions there would be too many to tell from those already counted.
        if (dead_ends >= next_restart_ && found < 2) {
          restart();
        } else {
          take_back();
        }
      } else if (board().open) {
        guess();
      } else {
        is_alive_ = false;
        ++leaves_;
        if (is_new()) return ++found;
      }
    }
  }

 private:
  // In dead ends. A search that passes the second is likely to be a long proof, which a restart
  // sets back, so from there on they are rare.
  static constexpr int kFirstRestart = 50, kLongSearch = 4000;
  static constexpr float kBlameGrowth = 1.003f;

  struct Guess {
    Position before;
    Scarce scarce[kMostUnits];
    int cell, digit;
    int64_t leaves_before;
  };

  void guess() {
    Guess& guess = guesses_[depth_++];
    board().save(guess.before);
    copy_scarce(state_.scarce, guess.scarce);
    guess.leaves_before = leaves_;
    choose(guess);
    state_.board.keep(guess.cell, 1u << guess.digit);
    settle_after(guess);
  }

  // The cell with the most blame for each further option. A digit with two places is two options.
  void choose(Guess& guess) const {
    float best = 0;
    for (const int cell : board().open) {
      if (blame_[cell] <= best) continue;
      Digits digits = board().marks[cell];
      int options = count_bits(digits);
      if (options > 2 && dead_ends) {
        if (const Digits paired = digits & with_two_places(cell)) digits = paired, options = 2;
      }
      if (const float merit = blame_[cell] / (options - 1); merit > best) {
        best = merit, guess.cell = cell, guess.digit = lowest_bit(digits);
      }
    }
  }

  Digits with_two_places(int cell) const {
    Digits digits = 0;
    for (const int index : state_.constraints.on_cell[cell]) {
      if (index >= rules_->units.size) break;
      digits |= state_.scarce[index].twice;
    }
    return digits;
  }

  // Undoes the last guess, and strikes out its digit.
  void take_back() {
    const Guess& guess = guesses_[--depth_];
    return_to(guess);
    Digits refuted = 1u << guess.digit;
    // Without totals, two digits that have the same places can change roles, so both fail alike.
    if (guess.leaves_before == leaves_ && !rules_->cages.size) {
      for (const int digit : Each{board().marks[guess.cell]}) {
        refuted |= Digits{board().places[digit] == board().places[guess.digit]} << digit;
      }
    }
    is_alive_ = state_.board.keep(guess.cell, ~refuted);
    if (is_alive_) settle_after(guess);
  }

  void restart() {
    next_restart_ = dead_ends * (dead_ends < kLongSearch ? 2 : 8);
    return_to(guesses_[depth_ = 0]);
    for (int unit = 0; unit < rules_->units.size; ++unit) state_.scarce[unit] = {};
    state_.locks_candidates = true;
    state_.constraints.add_leftovers();
    state_.board.changed = board().open;
    is_alive_ = state_.settle();
  }

  void return_to(const Guess& guess) {
    state_.board.restore(guess.before);
    copy_scarce(guess.scarce, state_.scarce);
  }

  void copy_scarce(const Scarce* from, Scarce* to) const {
    for (int unit = 0; unit < rules_->units.size; unit += 16) {
      __builtin_memcpy(to + unit, from + unit, 16 * sizeof(Scarce));
    }
  }

  void settle_after(const Guess& guess) {
    if ((is_alive_ = state_.settle())) return;
    ++dead_ends;
    blame_[guess.cell] += new_blame_;
    if (state_.broken) {
      for (const int cell : state_.broken->set & guess.before.open) blame_[cell] += new_blame_;
    }
    // New blame grows, which comes to the same as the old fading, until it has to be scaled back.
    if ((new_blame_ *= kBlameGrowth) < 1e20f) return;
    for (int cell = 0; cell < rules_->cell_count; ++cell)
      blame_[cell] = blame_[cell] / new_blame_ + 1e-9f;
    new_blame_ = 1;
  }

  // A restart can meet the first solution again.
  bool is_new() {
    if (found == 0) {
      board().save(first_);
      return true;
    }
    for (int cell = 0; cell < rules_->cell_count; ++cell) {
      if (board().marks[cell] != first_.marks[cell]) return true;
    }
    return false;
  }

  const Rules* rules_;
  Propagator state_;
  bool is_alive_;
  int depth_;
  int64_t next_restart_, leaves_;
  float new_blame_, blame_[kMostCells];
  Position first_;
  Guess guesses_[kMostCells];
};

}  // namespace NF_PATH::variants
