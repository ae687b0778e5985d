// A board for the look-ahead, and the singles that follow from an assumption on it.
#pragma once

#include "../requirements.h"

namespace ninefold::lookahead {

// Rows, then columns, then boxes, as in proof/proving/requirements.py.
inline constexpr ExactCover kCover(0, 9, 18);

constexpr int kRivals = 28;

// Stands for the count of a requirement that is met. It is so high that it never falls to 9.
constexpr uint8_t kMet = 99;

// The candidates that each candidate rules out.
struct Rivals {
  uint16_t of[kCandidates][kRivals];
};

inline constexpr Rivals kRivalTable = [] {
  Rivals rivals{};
  for (int candidate = 0; candidate < kCandidates; candidate++) {
    const Seat* own = kCover.seats[candidate];
    int found = 0;
    for (int kind = 0; kind < 4; kind++) {
      for (const int rival : kCover.members[own[kind].requirement]) {
        const Seat* theirs = kCover.seats[rival];
        const bool seen_in_line = kind == 3 && (theirs[1].requirement == own[1].requirement ||
                                                theirs[2].requirement == own[2].requirement);
        if (rival != candidate && !seen_in_line) rivals.of[candidate][found++] = rival;
      }
    }
  }
  return rivals;
}();

struct Board {
  uint8_t alive[kCandidates];
  uint8_t left[kRequirements];  // How many members are alive, or about kMet.
  uint8_t filled[kCells];
};

// What came of assuming one candidate and placing the singles that follow.
struct Outcome {
  bool dead;
  int placed;    // If dead, only the singles that the contradiction needs.
  int progress;  // How much tighter the requirements became.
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
  Outcome assume(const Board& before, int candidate, Board& board) {
    board = before;
    queued_ = progress_ = 0;
    emptied_ = -1;
    place(board, candidate, 0);
    int placed = 0;
    for (int next = 0; next < queued_ && emptied_ < 0; next++) {
      const int requirement = queue_[next];
      if (board.left[requirement] != 1) continue;
      const uint16_t* single = kCover.members[requirement];
      while (!board.alive[*single]) single++;
      forced_by_[++placed] = requirement;
      place(board, *single, placed);
    }
    if (emptied_ >= 0) return {true, needed(before, placed), progress_};
    return {false, placed, progress_};
  }

 private:
  void place(Board& board, int candidate, int turn) {
    // The progress that it makes to leave a requirement with this many members.
    static constexpr uint8_t kWorth[10] = {0, 0, 8, 3, 2, 1, 1, 1, 1, 0};
    board.alive[candidate] = 0;
    board.filled[candidate / 9] = 1;
    killed_at_[candidate] = 0;
    for (const Seat seat : kCover.seats[candidate]) board.left[seat.requirement] = kMet;
    uint32_t dying = 0;
    for (int index = 0; index < kRivals; index++) {
      dying |= uint32_t{board.alive[kRivalTable.of[candidate][index]]} << index;
    }
    for (; dying; dying &= dying - 1) {
      const int rival = kRivalTable.of[candidate][__builtin_ctz(dying)];
      board.alive[rival] = 0;
      killed_at_[rival] = turn;
      for (const Seat seat : kCover.seats[rival]) {
        const int requirement = seat.requirement;
        const int left = --board.left[requirement];
        progress_ += kWorth[left < 9 ? left : 9];
        queue_[queued_] = requirement;
        queued_ += left == 1;
        if (left == 0) emptied_ = requirement;
      }
    }
  }

  // Counts the singles that the contradiction depends on. Singles are placed in numbered turns. The
  // emptied requirement needs the turns that removed its members, and so does each needed single.
  int needed(const Board& before, int placed) const {
    bool wanted[kCells + 1] = {};
    const auto want = [&](int requirement) {
      for (const int candidate : kCover.members[requirement]) {
        if (before.alive[candidate]) wanted[killed_at_[candidate]] = true;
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

  uint16_t queue_[kRequirements + 1];  // A requirement comes down to one candidate only once.
  uint16_t forced_by_[kCells + 1];
  uint8_t killed_at_[kCandidates];
  int queued_, progress_, emptied_;
};

}  // namespace ninefold::lookahead
