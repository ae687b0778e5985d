// One search for every variant. It can stop after any dead end, and go on later.
#pragma once

#include "constraints.h"

namespace NF_PATH::variants {

class Search {
 public:
  int64_t found, dead_ends;
  bool is_finished;

  void load(const Rules& rules) {
    rules_ = &rules;
    constraints_.gather(rules);
  }

  void start(const u8* grid, const uint16_t* allowed) {
    found = dead_ends = depth_ = 0;
    thorough_ = false;
    next_restart_ = K[4];
    bump_ = 1;
    for (int cell = 0; cell < rules_->cell_count; ++cell) blame_[cell] = 1;
    is_alive_ = !constraints_.is_impossible && board_.start(*rules_, grid, allowed) && settle();
    is_finished = false;
  }

  const Board& board() const { return board_; }

  // Goes on to the next solution. False if there is none, or at the given count of dead ends.
  bool advance(int64_t most_dead_ends) {
    while (true) {
      if (!is_alive_) {
        if ((is_finished = depth_ == 0) || dead_ends >= most_dead_ends) return false;
        if (dead_ends >= next_restart_ && found < 2) {
          restart();
        } else {
          take_back();
        }
      } else if (board_.open) {
        guess();
      } else {
        is_alive_ = false;
        ++leaves_;
        if (is_new()) return ++found;
      }
    }
  }

 private:
  struct Guess {
    Position before;
    int cell, digit;
    int64_t leaves;
  };

  bool settle() {
    const int words = (constraints_.all.size + 63) / 64;
    Constraints::Choice due = {};
    for (int next = 0;;) {
      if (!board_.fill_naked_singles()) return false;
      for (const int cell : board_.changed) {
        for (int at = 0; at < words; ++at) due.words[at] |= constraints_.on_cell[cell].words[at];
      }
      board_.changed = {};
      if (K[13]) next = 0;
      do {
        int at = next >> 6;
        u64 bits = due.words[at] >> (next & 63) << (next & 63);
        for (int left = words; !bits; --left) {
          if (!left) return true;
          at = at + 1 < words ? at + 1 : 0;
          bits = due.words[at];
        }
        next = 64 * at + __builtin_ctzll(bits);
        due.drop(next);
        const Constraint& constraint = constraints_.all[next];
        if (!constraints_.apply(constraint, board_, thorough_)) {
          if (K[5])
            for (const int cell : constraint.set & board_.open)
              blame_[cell] +=
                  bump_ * K[5] * 0.1f / (K[6] ? (constraint.set & board_.open).count() : 1);
          return false;
        }
      } while (!board_.changed);
    }
  }

  void guess() {
    Guess& guess = guesses_[depth_++];
    board_.save(guess.before);
    guess.leaves = leaves_;
    float best = -1;
    for (const int cell : board_.open) {
      const int count = count_bits(board_.marks[cell]);
      const float merit = blame_[cell] / (K[7] == 0   ? count
                                          : K[7] == 1 ? count - 1
                                          : K[7] == 2 ? count * count
                                                      : count + 2);
      if (merit > best) best = merit, guess.cell = cell;
    }
    guess.digit = lowest_bit(board_.marks[guess.cell]);
    if (K[10] && count_bits(board_.marks[guess.cell]) > 2) {
      int fewest = count_bits(board_.marks[guess.cell]);
      for (const int index : constraints_.on_cell[guess.cell]) {
        const Constraint& unit = constraints_.all[index];
        if (unit.kind != Constraint::kUnit) break;
        for (const int digit : Each{board_.marks[guess.cell]}) {
          const int count = (unit.set & board_.places[digit]).count();
          if (count < fewest) fewest = count, guess.digit = digit;
        }
      }
    }
    board_.keep(guess.cell, 1u << guess.digit);
    settle_after(guess);
  }

  void take_back() {
    const Guess& guess = guesses_[--depth_];
    board_.restore(guess.before);
    Digits refuted = 1u << guess.digit;
    // Without totals, two digits that have the same places can change roles, so both fail alike.
    if (guess.leaves == leaves_ && !rules_->cages.size) {
      for (const int digit : Each{board_.marks[guess.cell]}) {
        refuted |= Digits{board_.places[digit] == board_.places[guess.digit]} << digit;
      }
    }
    is_alive_ = board_.keep(guess.cell, ~refuted);
    if (is_alive_) settle_after(guess);
  }

  void settle_after(const Guess& guess) {
    if ((is_alive_ = settle())) return;
    ++dead_ends;
    blame_[guess.cell] += bump_ * K[11] * 0.1f;
    bump_ *= 1 + 1.f / K[8];
    if (bump_ < 1e20f) return;
    for (int cell = 0; cell < rules_->cell_count; ++cell)
      blame_[cell] = blame_[cell] / bump_ + 1e-9f;
    bump_ = 1;
  }

  void restart() {
    next_restart_ = dead_ends * K[9] / 10;
    if (dead_ends > K[12]) next_restart_ = INT64_MAX;
    thorough_ = true;
    constraints_.add_leftovers();
    depth_ = 0;
    board_.restore(guesses_[0].before);
    board_.changed = board_.open;
    is_alive_ = settle();
  }

  // A restart meets the first solution again.
  bool is_new() {
    if (found == 0) {
      board_.save(first_);
      return true;
    }
    for (int cell = 0; cell < rules_->cell_count; ++cell) {
      if (board_.marks[cell] != first_.marks[cell]) return true;
    }
    return false;
  }

  const Rules* rules_;
  Constraints constraints_;
  Board board_;
  bool is_alive_, thorough_;
  int depth_;
  int64_t next_restart_, leaves_;
  float bump_, blame_[kMostCells];
  Position first_;
  Guess guesses_[kMostCells];
};

}  // namespace NF_PATH::variants
