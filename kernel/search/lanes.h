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

// A Batch supplies and receives the puzzles, in any order:
//   bool read(size_t row, Planes&)             false skips the row
//   void first(size_t row, const Planes&)      the first solution met
//   void finish(size_t row, int count)
template <class Batch>
class Lanes {
 public:
  Lanes(Batch& batch, size_t rows, int limit) : batch_(batch), rows_(rows), limit_(limit) {}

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

  // A search that outgrows these goes to Walk, which has room for any depth and cannot stall.
  static constexpr int kDepth = 32;
  static constexpr int kGuesses = 2000;

  struct Report {
    u32 failed, solved, stuck;
    Words several[3], pairs[3];
  };

  struct Search {
    size_t row;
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
    Words fewest = kBand;
    for (int digit = 0; digit < 9; ++digit) {
      Words now[3];
      NF_UNROLL for (int b = 0; b < 3; ++b) {
        const Words others = once[b] | later[digit][b], before = state_[places(digit, b)];
        now[b] = keep_forced(before & ~(claimed[b] & others), before & ~others);
      }
      lock_rows(now[0], now[1], now[2]);
      lock_columns(now[0], now[1], now[2]);
      fewest = __builtin_elementwise_min(fewest, now[0]);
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
    // A full board counts as solved only after surviving a sweep that claimed nothing new.
    report.failed = lanes_where(((once[0] & once[1] & once[2]) != kBand) | (fewest == 0));
    const u32 still = lanes_where(progress == 0) & ~report.failed;
    report.solved = still & lanes_where((twice[0] | twice[1] | twice[2]) == 0);
    report.stuck = still & ~report.solved;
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
    const Spot spot = cells.most_connected();
    u32* without = search.untried[search.depth++];
    NF_UNROLL for (int index = 0; index < kWords; ++index) without[index] = word(index, lane);
    int chosen = 0;
    NF_UNROLL for (int digit = 1; digit < 9; ++digit) {
      chosen = without[places(digit, spot.band)] & spot.mask() ? digit : chosen;
    }
    without[places(chosen, spot.band)] &= ~spot.mask();
    word(places(chosen, spot.band), lane) &= ~spot.row() | spot.mask();
  }

  NF_INLINE void record(int lane) {
    Search& search = searches_[lane];
    if (search.count++ == 0) {
      batch_.first(search.row, Planes::of_solution([&](int band, int digit) {
                     return word(places(digit, band), lane);
                   }));
    }
    if (search.count == limit_) search.depth = 0;
    backtrack(lane);
  }

  NF_INLINE void backtrack(int lane) {
    Search& search = searches_[lane];
    if (search.depth == 0) {
      batch_.finish(search.row, search.count);
      return refill(lane);
    }
    const u32* saved = search.untried[--search.depth];
    NF_UNROLL for (int index = 0; index < kWords; ++index) word(index, lane) = saved[index];
  }

  [[gnu::noinline]] void hand_over(int lane) {
    const size_t row = searches_[lane].row;
    Planes givens, first;
    batch_.read(row, givens);
    const int count = count_solutions(Board::of(givens), limit_, &first);
    if (count) batch_.first(row, first);
    batch_.finish(row, count);
    refill(lane);
  }

  void refill(int lane) {
    Planes givens;
    while (next_row_ < rows_ && !batch_.read(next_row_, givens)) ++next_row_;
    if (next_row_ == rows_) {
      busy_ &= ~(1u << lane);
      return;
    }
    busy_ |= 1u << lane;
    Search& search = searches_[lane];
    search.row = next_row_++;
    search.count = search.depth = search.guesses = 0;
    NF_UNROLL for (int b = 0; b < 3; ++b) {
      NF_UNROLL for (u32 d = 0; d < 9; ++d) word(places(d, b), lane) = givens.places(b, d);
      word(taken(b), lane) = 0;
    }
  }

  Words state_[kWords] = {};
  Batch& batch_;
  const size_t rows_;
  const int limit_;
  size_t next_row_ = 0;
  u32 busy_ = 0;
  Search searches_[kLanes];
};

}  // namespace NF_PATH
