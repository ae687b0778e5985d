// A board as 324 constraints over 729 options, numbered as in proof/proving/requirements.py:
//
//   option      9 * cell + digit - 1
//   constraint  0..80 a cell | 81..161 a row's digit | 162..242 a column's | 243..323 a box's
#pragma once

#include <stdint.h>

namespace lookahead {

constexpr int kCells = 81, kOptions = 729, kConstraints = 324, kRivals = 28;
constexpr uint8_t kMet = 99;  // The options left in a constraint that is met; it never falls to 9.

struct Tables {
  uint16_t constraints_of[kOptions][4];
  uint16_t options_of[kConstraints][9];
  uint16_t rivals_of[kOptions][kRivals];

  constexpr Tables() : constraints_of{}, options_of{}, rivals_of{} {
    int listed[kConstraints] = {};
    for (int option = 0; option < kOptions; option++) {
      const int cell = option / 9, digit = option % 9, row = cell / 9, column = cell % 9;
      const int box = row / 3 * 3 + column / 3;
      const int met[] = {cell, 81 + 9 * row + digit, 162 + 9 * column + digit,
                         243 + 9 * box + digit};
      for (int kind = 0; kind < 4; kind++) {
        constraints_of[option][kind] = met[kind];
        options_of[met[kind]][listed[met[kind]]++] = option;
      }
    }
    for (int option = 0; option < kOptions; option++) {
      const uint16_t* own = constraints_of[option];
      int found = 0;
      for (int kind = 0; kind < 4; kind++) {
        for (const int rival : options_of[own[kind]]) {
          const uint16_t* theirs = constraints_of[rival];
          const bool seen_in_line = kind == 3 && (theirs[1] == own[1] || theirs[2] == own[2]);
          if (rival != option && !seen_in_line) rivals_of[option][found++] = rival;
        }
      }
    }
  }
};

constexpr Tables kTables;

struct Board {
  uint8_t alive[kOptions];
  uint8_t left[kConstraints];
  uint8_t filled[kCells];
};

// What came of assuming one option and placing the singles that follow.
struct Outcome {
  bool dead;
  int placed;    // If dead, only the singles that the contradiction needs.
  int progress;  // How much tighter the constraints became.
};

class Propagator {
 public:
  // Loads a clash-free grid, without looking for singles.
  void load(Board& board, const uint8_t* digits) {
    for (uint8_t& alive : board.alive) alive = 1;
    for (uint8_t& left : board.left) left = 9;
    for (uint8_t& filled : board.filled) filled = 0;
    for (int cell = 0; cell < kCells; cell++) {
      queued_ = 0;
      if (digits[cell]) place(board, 9 * cell + digits[cell] - 1, 0);
    }
  }

  // Singles are placed breadth first, so a contradiction is met by a short route.
  Outcome assume(const Board& before, int option, Board& board) {
    board = before;
    queued_ = progress_ = 0;
    emptied_ = -1;
    place(board, option, 0);
    int placed = 0;
    for (int next = 0; next < queued_ && emptied_ < 0; next++) {
      const int constraint = queue_[next];
      if (board.left[constraint] != 1) continue;
      const uint16_t* single = kTables.options_of[constraint];
      while (!board.alive[*single]) single++;
      forced_by_[++placed] = constraint;
      place(board, *single, placed);
    }
    if (emptied_ >= 0) return {true, needed(before, placed), progress_};
    return {false, placed, progress_};
  }

 private:
  void place(Board& board, int option, int turn) {
    static constexpr uint8_t kWorth[10] = {0, 0, 8, 3, 2, 1, 1, 1, 1, 0};
    board.alive[option] = 0;
    board.filled[option / 9] = 1;
    killed_at_[option] = 0;
    for (const int constraint : kTables.constraints_of[option]) board.left[constraint] = kMet;
    uint32_t dying = 0;
    for (int index = 0; index < kRivals; index++) {
      dying |= uint32_t{board.alive[kTables.rivals_of[option][index]]} << index;
    }
    for (; dying; dying &= dying - 1) {
      const int rival = kTables.rivals_of[option][__builtin_ctz(dying)];
      board.alive[rival] = 0;
      killed_at_[rival] = turn;
      for (const int constraint : kTables.constraints_of[rival]) {
        const int left = --board.left[constraint];
        progress_ += kWorth[left < 9 ? left : 9];
        queue_[queued_] = constraint;
        queued_ += left == 1;
        if (left == 0) emptied_ = constraint;
      }
    }
  }

  // Walks back from the contradiction through the turns that killed each constraint's options.
  int needed(const Board& before, int placed) const {
    bool wanted[kCells + 1] = {};
    const auto want = [&](int constraint) {
      for (const int option : kTables.options_of[constraint]) {
        if (before.alive[option]) wanted[killed_at_[option]] = true;
      }
    };
    want(emptied_);
    int count = 0;
    for (int turn = placed; turn > 0; turn--) {
      if (!wanted[turn]) continue;
      count++;
      want(forced_by_[turn]);
    }
    return count;
  }

  uint16_t queue_[kConstraints + 1];  // A constraint comes down to one option only once.
  uint16_t forced_by_[kCells + 1];
  uint8_t killed_at_[kOptions];
  int queued_, progress_, emptied_;
};

}  // namespace lookahead
