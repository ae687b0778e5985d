// The engine for batches: one puzzle in each lane of a vector, each with its own stack.
//
//   lane                0     1     2          15
//   places[0][0]     [ p7  | p12 | p3  | ... | p9 ]     digit 1, top band: a word as in bands.h
//      ...                                               (27 vectors)
//   places[8][2]     [ p7  | p12 | p3  | ... | p9 ]     digit 9, bottom band
//   taken[0..2]      [ p7  | p12 | p3  | ... | p9 ]     the cells that some digit has claimed
//                       |     |     |           |
//                     stack stack stack       stack     a lane's column of 30 words per guess
//
// A sweep makes the same deductions in every lane, with no branch. Between sweeps, a lane that is
// stuck guesses, one that failed backtracks, and one that finished takes the next puzzle.
#pragma once

#include "walk.h"

namespace NF_PATH {

#if defined(__AVX512F__)
constexpr int kLanes = 16;
#elif defined(__AVX2__)
constexpr int kLanes = 8;
#else
constexpr int kLanes = 4;
#endif

// A Batch supplies the puzzles, and receives their results in any order:
//   bool next(size_t& row, Board& start)       false when there are no more
//   void first(size_t row, const Planes&)      a solution; a later call replaces it
//   void finish(size_t row, int count)
//   Order kFirst                               which of several solutions must be the one kept
template <class Batch>
class Lanes {
 public:
  Lanes(Batch& batch, int limit) : batch_(batch), limit_(limit) {}

  void run() {
    for (int lane = 0; lane < kLanes; ++lane) refill(lane);
    while (busy_) {
      const Report report = sweep();
      const u32 busy = busy_;
      for_each(report.stuck & busy, [&](int lane) { guess(lane, report); });
      for_each(report.solved & busy, [&](int lane) { record(lane); });
      for_each(report.failed & busy, [&](int lane) { backtrack(lane); });
    }
  }

 private:
  using Words = Vector<u32, kLanes>;
  static constexpr int kWords = 30;

  // A search that goes deeper, or guesses longer without a solution, is handed to Walk, which has
  // room for any depth and cannot stall.
  static constexpr int kDepth = 32;
  static constexpr int kGuesses = 2000;

  struct Report {
    u32 failed, solved, stuck;
    Words several[3], pairs[3];
  };

  struct Search {
    Board start;
    size_t row;
    Order order;  // A search in row order is a second one, which only looks for the first solution.
    int count, depth, guesses;
    u32 untried[kDepth][kWords];
  };

  NF_INLINE static void for_each(u32 lanes, auto action) {
    for (; lanes; lanes = without_lowest(lanes)) action(lowest_bit(lanes));
  }

  NF_INLINE static int places(int digit, int band) { return 3 * digit + band; }
  NF_INLINE static int taken(int band) { return 27 + band; }
  NF_INLINE u32& word(int index, int lane) { return reinterpret_cast<u32*>(&state_[index])[lane]; }

  // Takes the digits in turn, so that each one sees what those before it have just found.
  NF_INLINE Report sweep() {
    Words later[9][3], claimed[3], once[3] = {}, twice[3] = {}, thrice[3] = {};
    NF_UNROLL for (int b = 0; b < 3; ++b) {
      claimed[b] = state_[taken(b)];
      later[8][b] = 0;
      NF_UNROLL for (int d = 8; d > 0; --d) later[d - 1][b] = later[d][b] | state_[places(d, b)];
    }
    Words stacks = kAllStacks;
    for (int digit = 0; digit < 9; ++digit) {
      Words now[3];
      NF_UNROLL for (int b = 0; b < 3; ++b) {
        const Words others = once[b] | later[digit][b], before = state_[places(digit, b)];
        now[b] = keep_forced(before & ~(claimed[b] & others), before & ~others);
      }
      lock_rows(now[0], now[1], now[2]);
      stacks &= lock_columns(now[0], now[1], now[2]);
      NF_UNROLL for (int b = 0; b < 3; ++b) {
        state_[places(digit, b)] = now[b];
        claimed[b] |= alone_in_row(now[b]);
        thrice[b] |= twice[b] & now[b];
        twice[b] |= once[b] & now[b];
        once[b] |= now[b];
      }
    }
    Report report;
    Words progress = 0;
    NF_UNROLL for (int b = 0; b < 3; ++b) {
      progress |= (claimed[b] | (once[b] & ~twice[b])) ^ state_[taken(b)];
      state_[taken(b)] = claimed[b];
      report.several[b] = twice[b];
      report.pairs[b] = twice[b] & ~thrice[b];
    }
    report.failed = lanes_where(((once[0] & once[1] & once[2]) != kBand) | (stacks != kAllStacks));
    // If all 81 cells are claimed, each digit is once in each row. A lane that has not failed also
    // has each digit in every box and column, so it is solved.
    report.solved = lanes_where((claimed[0] & claimed[1] & claimed[2]) == kBand) & ~report.failed;
    report.stuck = lanes_where(progress == 0) & ~report.failed & ~report.solved;
    return report;
  }

  NF_INLINE void guess(int lane, const Report& report) {
    Search& search = searches_[lane];
    if (search.depth == kDepth || ++search.guesses > kGuesses) return hand_over(lane);
    Undecided cells;
    NF_UNROLL for (int b = 0; b < 3; ++b) {
      cells.several[b] = report.several[b][lane];
      cells.pairs[b] = report.pairs[b][lane];
    }
    const Spot spot = cells.choose(search.order);
    u32* without = search.untried[search.depth++];
    NF_UNROLL for (int index = 0; index < kWords; ++index) without[index] = word(index, lane);
    int chosen = 8;
    NF_UNROLL for (int digit = 7; digit >= 0; --digit) {
      chosen = without[places(digit, spot.band)] & spot.mask() ? digit : chosen;
    }
    without[places(chosen, spot.band)] &= ~spot.mask();
    word(places(chosen, spot.band), lane) &= ~spot.row() | spot.mask();
  }

  NF_INLINE void record(int lane) {
    Search& search = searches_[lane];
    const bool again = search.order == Order::kRows;
    if (again || search.count++ == 0) {
      const auto solved = [&](int band, int digit) { return word(places(digit, band), lane); };
      batch_.first(search.row, Planes::of_solution(solved));
    }
    search.guesses = 0;
    if (again || search.count == limit_) return finish(lane);
    backtrack(lane);
  }

  NF_INLINE void backtrack(int lane) {
    Search& search = searches_[lane];
    if (search.depth == 0) return finish(lane);
    const u32* saved = search.untried[--search.depth];
    NF_UNROLL for (int index = 0; index < kWords; ++index) word(index, lane) = saved[index];
  }

  [[gnu::noinline]] void hand_over(int lane) {
    Search& search = searches_[lane];
    Planes first;
    const bool again = search.order == Order::kRows;
    const int count = count_solutions(search.start, again ? 1 : limit_, &first, search.order);
    if (count) batch_.first(search.row, first);
    if (!again) search.count = count;
    finish(lane);
  }

  NF_INLINE void finish(int lane) {
    Search& search = searches_[lane];
    if (search.count > 1 && search.order != Batch::kFirst) return begin(lane, Batch::kFirst);
    batch_.finish(search.row, search.count);
    refill(lane);
  }

  void refill(int lane) {
    Search& search = searches_[lane];
    if (!batch_.next(search.row, search.start)) {
      busy_ &= ~(1u << lane);
      return;
    }
    busy_ |= 1u << lane;
    search.count = 0;
    begin(lane, Order::kFastest);
  }

  NF_INLINE void begin(int lane, Order order) {
    Search& search = searches_[lane];
    search.order = order;
    search.depth = search.guesses = 0;
    NF_UNROLL for (int b = 0; b < 3; ++b) {
      NF_UNROLL for (int d = 0; d < 9; ++d) word(places(d, b), lane) = search.start.places(b, d);
      word(taken(b), lane) = 0;
    }
  }

  Words state_[kWords] = {};
  Search searches_[kLanes];
  Batch& batch_;
  const int limit_;
  u32 busy_ = 0;
};

}  // namespace NF_PATH
