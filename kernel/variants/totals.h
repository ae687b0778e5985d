// What the search deduces from totals. It finds less than trying every filling, in far less time.
#pragma once

#include "cages.h"

namespace NF_PATH::variants {

// For cells that all differ. Each lane of a vector tries one of the sets that make the total, by
// the singles that the set would force among the cells.
inline bool filter_cage(Board& board, const Group& group, const Combinations& combinations) {
  using Lanes = Vector<uint16_t, Combinations::kLanes>;
  const auto where = [](auto holds) { return __builtin_bit_cast(Lanes, holds); };
  const auto where_single = [&](Lanes digits) { return where((digits & (digits - 1)) == 0); };
  const Remainder cage(board, group);
  const int size = cage.cells.size;
  if (size == 0) return cage.total == 0;

  Lanes used[kMostSide], unused_somewhere = 0;
  for (int at = 0; at < size; ++at) used[at] = 0;
  const auto [from, to] = combinations.of(size, cage.total);
  for (const uint16_t* first = from; first < to; first += Combinations::kLanes) {
    Lanes sets, once = 0, twice = 0, alone = 0;
    __builtin_memcpy(&sets, first, sizeof sets);
    Lanes fits =
        where(Lanes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} < uint16_t(to - first));
    for (int at = 0; at < size; ++at) {
      const Lanes mine = sets & uint16_t(board.marks[cage.cells[at]]);
      const Lanes only = mine & where_single(mine);
      fits &= where(mine != 0) & where((only & alone) == 0);
      alone |= only;
      twice |= once & mine;
      once |= mine;
    }
    fits &= where(once == sets);
    for (int at = 0; at < size; ++at) {
      const Lanes mine = sets & uint16_t(board.marks[cage.cells[at]]), hidden = mine & ~twice;
      const Lanes left = mine & (where_single(mine) | ~alone);
      used[at] |= fits & blend(where(hidden != 0), hidden & where_single(hidden), left);
    }
    unused_somewhere |= fits & ~sets;
  }

  for (int at = 0; at < size; ++at) {
    if (!board.keep(cage.cells[at], __builtin_reduce_or(used[at]))) return false;
  }
  if (size == 1) return true;
  for (const int digit : Each{cage.candidates & ~__builtin_reduce_or(unused_somewhere)}) {
    if (!board.confine(digit, group.set)) return false;
  }
  return true;
}

inline Digits shifted(Digits digits, int by) { return by < 0 ? digits >> -by : digits << by; }

// The first `split` cells, less the others, make the total. Digits may repeat, so this goes by
// bounds: no cell can stray further from its extremes than the others can make up.
inline bool filter_sum(Board& board, const Group& sum, int split) {
  int room_above = sum.total, room_below = -sum.total;
  List<u8, kMostSide + 1> open;  // Places in the list of cells.
  for (int at = 0; at < sum.cells.size; ++at) {
    const Digits options = board.options(sum.cells[at]);
    const int least = lowest_bit(options) + 1, greatest = highest_bit(options) + 1;
    room_above -= at < split ? least : -greatest;
    room_below += at < split ? greatest : -least;
    open[open.size] = at;
    open.size += least != greatest;
  }
  if (room_above < 0 || room_below < 0) return false;
  if (open.size == 2) {
    // As one of the last two cells moves in from its extreme, the other must move by as much.
    const int first = sum.cells[open[0]], second = sum.cells[open[1]];
    const Digits firsts = board.marks[first], seconds = board.marks[second];
    const int room = open[0] < split ? room_above : room_below;
    if ((open[0] < split) == (open[1] < split)) {
      const int total = lowest_bit(firsts) + lowest_bit(seconds) + 2 + room;
      return board.keep(first, partners(seconds, total)) &&
             board.keep(second, partners(firsts, total));
    }
    const int lead = lowest_bit(firsts) + room - highest_bit(seconds);
    return board.keep(first, shifted(seconds, lead)) && board.keep(second, shifted(firsts, -lead));
  }
  if (room_above >= board.rules->side - 1 && room_below >= board.rules->side - 1) return true;
  for (const int at : open) {
    const Digits digits = board.marks[sum.cells[at]];
    const int top = lowest_bit(digits) + (at < split ? room_above : room_below);
    const int bottom = highest_bit(digits) - (at < split ? room_below : room_above);
    const Digits up_to_top = top < kMostSide ? (2u << top) - 1 : kCandidateBits;
    if (!board.keep(sum.cells[at], bottom > 0 ? up_to_top >> bottom << bottom : up_to_top))
      return false;
  }
  return true;
}

}  // namespace NF_PATH::variants
