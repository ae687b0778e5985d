// The engine for batches: a puzzle in each lane of the slices, each with its own stack of cards.
//
// A round slices the cards, sweeps until most lanes have stopped, and writes the cards back. Then a
// lane that is stuck guesses, one that failed backtracks, and one that finished takes a new puzzle.
#pragma once

#include "chooser.h"
#include "stacks.h"
#include "walk.h"

inline void* operator new(size_t, void* place) noexcept { return place; }

namespace NF_PATH {

// A Batch supplies the puzzles, and receives their results in any order:
//   bool next(size_t& row, Card& start)        false from when there are no more
//   void first(size_t row, const Card&)        a solution; a later call replaces it
//   void finish(size_t row, int count)
//   Order kFirst                               which of several solutions must be the one kept
template <class Batch>
class Lanes {
 public:
  // The lanes are too large for a thread's stack, so the caller lends `room` for them.
  static constexpr size_t room_size() { return sizeof(Lanes) + alignof(Lanes); }

  static Batch run(u8* room, const Batch& batch, int limit) {
    Lanes& lanes = *new (__builtin_align_up(room, alignof(Lanes))) Lanes(batch, limit);
    lanes.search_all();
    return lanes.batch_;
  }

 private:
  struct Search {
    size_t row;
    Order order;  // A search in row order is a second one, which only looks for the first solution.
    int count, guesses;
    bool has_root;
  };

  // Walk takes the last few puzzles, and any that guesses so long without a solution or finds the
  // stacks full. It has room for any depth, and cannot stall.
  static constexpr int kFewestWorthSlicing = kLanes / 10;
  static constexpr int kGuesses = 2000;

  Lanes(const Batch& batch, int limit) : batch_(batch), limit_(limit) {}

  NF_INLINE void search_all() {
    for (int lane = 0; lane < kLanes; ++lane) refill(lane);
    while (count_lanes(busy_) > kFewestWorthSlicing) round();
    for_each_lane(busy_, [&](int lane) { hand_over(lane); });
  }

  NF_INLINE void round() {
    const Slice busy = busy_;
    boards_.begin(cards_);
    Slice live;
    do {
      boards_.sweep();
      live = busy & boards_.open & ~boards_.failed;
    } while (3 * count_lanes(live & boards_.moved) > count_lanes(busy));
    const Slice stuck = live & ~boards_.moved, ended = busy & ~live;
    const Slice solved = count_lanes(ended & ~boards_.failed) ? ended & boards_.lawful() : Slice{};
    if (count_lanes(stuck)) chooser_.choose(boards_, in_row_order_);
    boards_.store(cards_);
    for_each_lane(ended & ~solved, [&](int lane) { backtrack(lane); });
    for_each_lane(solved, [&](int lane) { record(lane); });
    for_each_lane(stuck, [&](int lane) { guess(lane); });
  }

  // Keeps the lane's card as it is before the first guess, for a search that begins again.
  NF_INLINE void keep_root(int lane) {
    if (!searches_[lane].has_root) roots_[lane] = cards_[lane];
    searches_[lane].has_root = true;
  }

  NF_INLINE void guess(int lane) {
    keep_root(lane);
    if (untried_.is_full() || ++searches_[lane].guesses > kGuesses) {
      return hand_over(lane);
    }
    cards_[lane].split(untried_.push(lane));
  }

  NF_INLINE void record(int lane) {
    Search& search = searches_[lane];
    const bool again = search.order == Order::kRows;
    if (again || search.count++ == 0) batch_.first(search.row, cards_[lane]);
    search.guesses = 0;
    if (again || search.count == limit_) return end_search(lane);
    backtrack(lane);
  }

  NF_INLINE void backtrack(int lane) {
    if (untried_.is_empty(lane)) return end_search(lane);
    cards_[lane] = untried_.pop(lane);
  }

  NF_INLINE void end_search(int lane) {
    Search& search = searches_[lane];
    if (search.count < 2 || search.order == Batch::kFirst) return finish(lane);
    drop_untried(lane);
    search.order = Order::kRows;
    search.guesses = 0;
    flip_lane(in_row_order_, lane);
    cards_[lane] = roots_[lane];
  }

  [[gnu::noinline]] void hand_over(int lane) {
    Search& search = searches_[lane];
    keep_root(lane);
    const Board start = roots_[lane].board();
    Planes first;
    if (search.order == Order::kFastest) search.count = count_solutions(start, limit_, &first);
    if (search.count > 1 && Batch::kFirst == Order::kRows) {
      count_solutions(start, 1, &first, Order::kRows);
    }
    if (search.count) batch_.first(search.row, Card::of(first));
    finish(lane);
  }

  NF_INLINE void finish(int lane) {
    const Search& search = searches_[lane];
    drop_untried(lane);
    if (search.order == Order::kRows) flip_lane(in_row_order_, lane);
    batch_.finish(search.row, search.count);
    refill(lane);
  }

  NF_INLINE void drop_untried(int lane) {
    while (!untried_.is_empty(lane)) untried_.pop(lane);
  }

  NF_INLINE void refill(int lane) {
    Search& search = searches_[lane] = {0, Order::kFastest, 0, 0, false};
    if (!batch_.next(search.row, cards_[lane])) flip_lane(busy_, lane);
  }

  Slice busy_ = ~Slice{}, in_row_order_ = 0;
  Sweeper boards_;
  Chooser chooser_;
  Card cards_[kLanes], roots_[kLanes];
  Search searches_[kLanes];
  Stacks untried_;
  Batch batch_;
  const int limit_;
};

}  // namespace NF_PATH
