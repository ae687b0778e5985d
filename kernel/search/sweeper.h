// Singles and locked candidates, on sliced boards.
//
// A triad is the three cells that a box shares with a row, or with a column. In a band or a stack,
// a digit takes one triad in each line and each box. That one rule gives locked candidates, and
// also clears the peers of a digit that is alone in its box.
#pragma once

#include "slices.h"

namespace NF_PATH {

// The lanes that have at least one, two and three of the slices added.
struct AtLeast {
  Slice once = 0, twice = 0, thrice = 0;

  NF_INLINE void add(Slice slice) {
    thrice |= twice & slice;
    twice |= once & slice;
    once |= slice;
  }
};

class Sweeper : public Slices {
 public:
  // After a sweep: the lanes that broke a rule, that decided a cell, and that have a cell to
  // decide.
  Slice failed, moved, open;
  Slice undecided[81];

  NF_INLINE AtLeast candidates(int cell) {
    AtLeast digits;
    NF_UNROLL for (int digit = 0; digit < 9; ++digit) digits.add(places(digit)[cell]);
    return digits;
  }

  [[gnu::noinline]] void begin(const Card* cards) {
    load(cards);
    failed = 0;
    for (int cell = 0; cell < 81; ++cell) {
      undecided[cell] = candidates(cell).twice;
      claimed_[cell] = 0;
    }
  }

  // Takes the digits in turn, so that each one sees the cells that those before it have claimed.
  [[gnu::noinline]] void sweep() {
    for (int digit = 0; digit < 9; ++digit) {
      NF_ROLLED for (size_t band = 0; band < 3; ++band) {
        NF_UNROLL for (size_t stack = 0; stack < 3; ++stack)
            find_triads(places(digit), band, stack);
        lock(across_[band][0], across_[band][1], across_[band][2]);
      }
      NF_ROLLED for (size_t stack = 0; stack < 3; ++stack) {
        lock(down_[0][stack], down_[1][stack], down_[2][stack]);
      }
      Slice in_every_box = ~failed;
      NF_ROLLED for (size_t band = 0; band < 3; ++band) {
        NF_UNROLL for (size_t stack = 0; stack < 3; ++stack) {
          in_every_box &= narrow(places(digit), band, stack);
        }
      }
      failed = ~in_every_box;
    }
    settle_claims();
  }

  // The lanes in which every digit has a place in every unit. One that is not open is solved.
  [[gnu::noinline]] Slice lawful() {
    Slice lanes = ~failed;
    for (int digit = 0; digit < 9; ++digit) {
      Slice rows[9] = {}, columns[9] = {}, boxes[9] = {};
      NF_UNROLL for (int triad = 0; triad < 27; ++triad) {
        const Slice* cells = places(digit) + 3 * triad;
        NF_UNROLL for (int k = 0; k < 3; ++k) columns[triad % 3 * 3 + k] |= cells[k];
        const Slice any = cells[0] | cells[1] | cells[2];
        rows[triad / 3] |= any;
        boxes[triad / 9 * 3 + triad % 3] |= any;
      }
      NF_UNROLL for (int unit = 0; unit < 9; ++unit) {
        lanes &= rows[unit] & columns[unit] & boxes[unit];
      }
    }
    return lanes;
  }

 private:
  static constexpr size_t cell_of(size_t band, size_t stack, size_t spot) {
    return 27 * band + 3 * stack + spot / 3 * 9 + spot % 3;
  }

  // The triads of a box that can hold the digit. A naked single leaves it only those that cross
  // there, and a second one leaves it none.
  NF_INLINE void find_triads(const Slice* places, size_t band, size_t stack) {
    Slice rows[3] = {}, columns[3] = {}, forced_rows[3] = {}, forced_columns[3] = {};
    NF_UNROLL for (int spot = 0; spot < 9; ++spot) {
      const size_t cell = cell_of(band, stack, spot), row = spot / 3, column = spot % 3;
      const Slice place = places[cell] & ~claimed_[cell], forced = places[cell] & ~undecided[cell];
      rows[row] |= place;
      columns[column] |= place;
      forced_rows[row] |= forced;
      forced_columns[column] |= forced;
    }
    NF_UNROLL for (int line = 0; line < 3; ++line) {
      const int next = (line + 1) % 3, last = (line + 2) % 3;
      across_[band][stack][line] = rows[line] & ~(forced_rows[next] | forced_rows[last]);
      down_[band][stack][line] = columns[line] & ~(forced_columns[next] | forced_columns[last]);
    }
  }

  // Keeps a triad if the other two boxes can have the digit in the other two lines, one each.
  NF_INLINE static void lock(Slice* first, Slice* second, Slice* third) {
    Slice* const boxes[3] = {first, second, third};
    Slice before[3][3];
    __builtin_memcpy(before[0], first, sizeof before[0]);
    __builtin_memcpy(before[1], second, sizeof before[1]);
    __builtin_memcpy(before[2], third, sizeof before[2]);
    NF_UNROLL for (int box = 0; box < 3; ++box) {
      const Slice *one = before[(box + 1) % 3], *other = before[(box + 2) % 3];
      NF_UNROLL for (int line = 0; line < 3; ++line) {
        const int next = (line + 1) % 3, last = (line + 2) % 3;
        boxes[box][line] &= (one[next] & other[last]) | (one[last] & other[next]);
      }
    }
  }

  // Keeps the digit to the triads that are left, and claims its cell if the box has only one.
  // Returns the lanes in which the box has any.
  NF_INLINE Slice narrow(Slice* places, size_t band, size_t stack) {
    Slice kept[9];
    AtLeast count;
    NF_UNROLL for (int spot = 0; spot < 9; ++spot) {
      const size_t cell = cell_of(band, stack, spot);
      kept[spot] = places[cell] & ~claimed_[cell] & across_[band][stack][spot / 3] &
                   down_[band][stack][spot % 3];
      places[cell] = kept[spot];
      count.add(kept[spot]);
    }
    NF_UNROLL for (int spot = 0; spot < 9; ++spot) {
      claimed_[cell_of(band, stack, spot)] |= kept[spot] & ~count.twice;
    }
    return count.once;
  }

  // A claimed cell has lost the digits after its claimant. Now it loses those before.
  NF_INLINE void settle_claims() {
    Slice covered = ~failed, changed = 0, unfinished = 0;
    for (int cell = 0; cell < 81; ++cell) {
      const Slice claimed = claimed_[cell];
      AtLeast later{places(8)[cell]};
      NF_UNROLL for (int digit = 7; digit >= 0; --digit) {
        const Slice place = places(digit)[cell];
        places(digit)[cell] = place ^ (later.once & place & claimed);
        later.add(place);
      }
      const Slice several = later.twice & ~claimed;
      covered &= later.once;
      changed |= several ^ undecided[cell];
      unfinished |= several;
      undecided[cell] = several;
      claimed_[cell] = 0;
    }
    failed = ~covered;
    moved = changed;
    open = unfinished;
  }

  Slice claimed_[81];  // The cells that a digit has taken in this sweep.
  Slice across_[3][3][3],
      down_[3][3][3];  // For each box, the triads that can hold the digit in hand.
};

}  // namespace NF_PATH
