// The Killer techniques that define the levels, without their reasons.
#pragma once

#include "areas.h"
#include "cages.h"

namespace NF_PATH::variants {

class Arithmetic {
 public:
  // A person tries out the fillings of a cage only when it has this many open cells or fewer.
  static constexpr int kMostTriedOut = 5;
  static constexpr int kMostInnies = 4;

  void load(const Rules& rules) {
    if (listed_side_ != rules.side) combinations_.list(listed_side_ = rules.side);
    rules_ = &rules;
    areas_.list(rules);
    reload_cages();
  }

  // Enough when nothing but the cages has changed.
  void reload_cages() { cages_ = separate_cages(*rules_); }

  // Keeps the digits of the sets that make the total. With `most_tried` open cells or fewer, it
  // keeps only what some filling of the cage uses.
  bool combine(Board& board, const Group& cage, int most_tried) const {
    Usage usage;
    return narrow(board, cage, most_tried, 0, usage);
  }

  // A digit that every set has leaves the cells that see all its places in the cage. A digit that
  // a unit can only put in the cage is in its set.
  bool overlap(Board& board, const Group& cage) const {
    const Remainder rest(board, cage);
    if (rest.cells.size < 2) return true;
    Digits needed = 0;
    for (const Group& unit : rules_->units) {
      if (!(unit.set & cage.set & board.open)) continue;
      Digits inside = 0, outside = 0;
      for (const int cell : unit.cells) {
        (cage.set.has(cell) ? inside : outside) |= board.candidates(cell);
      }
      needed |= inside & ~outside;
    }
    Usage usage;
    if (!narrow(board, cage, kMostTriedOut, needed, usage)) return false;
    for (const int digit : Each{usage.every}) {
      if (!board.confine(digit, cage.set)) return false;
    }
    return true;
  }

  // The rule of 45, where it leaves up to `most` open cells inside an area or outside it.
  bool add_up(Board& board, bool single_units, int most) const {
    List<Cells, NF_MOST_GROUPS> open_parts;
    for (const Group* cage : cages_) {
      if (const Cells part = cage->set & board.open) open_parts.add(part);
    }
    for (const Area& area : areas_) {
      if (single_units && area.units > 1) break;
      Cells inside = {}, touching = {};
      for (const Cells& part : open_parts) {
        if (!(part & area.cells)) continue;
        touching |= part;
        if (!(part - area.cells)) inside |= part;
      }
      const Cells open = area.cells & board.open;
      const Cells innies = open - inside, outies = touching - area.cells;
      if (innies && innies.count() <= most) {
        if (!make(board, innies, lacking(board, area) - lacking(board, inside))) return false;
      }
      if (outies && outies.count() <= most && !(open - touching)) {
        if (!make(board, outies, lacking(board, touching) - lacking(board, area))) return false;
      }
    }
    return true;
  }

 private:
  bool narrow(Board& board, const Group& cage, int most_tried, Digits needed, Usage& usage) const {
    const Remainder rest(board, cage);
    if (!rest.cells.size) return rest.total == 0;
    const bool tries_out = rest.cells.size <= most_tried;
    Dealer dealer(board, rest);
    for (const Digits set : combinations_.of(rest.cells.size, rest.total)) {
      if ((set & ~rest.candidates) || (needed & ~set)) continue;
      if (!tries_out || dealer.deal(set)) usage.add(set);
    }
    for (int at = 0; at < rest.cells.size; ++at) {
      if (!board.keep(rest.cells[at], tries_out ? dealer.used[at] : usage.some)) return false;
    }
    return true;
  }

  // What the open cells of an area add up to.
  int lacking(const Board& board, const Area& area) const {
    int total = area.units * rules_->unit_total();
    for (const int cell : area.cells - board.open) total -= lowest_bit(board.options(cell)) + 1;
    return total;
  }

  // What these cells add up to, which are all the open cells of some cages.
  int lacking(const Board& board, const Cells& cells) const {
    int total = 0;
    for (const Group* cage : cages_) {
      if (cage->set & cells) total += Remainder(board, *cage).total;
    }
    return total;
  }

  // Keeps the candidates with which the cells can make a total. Only peers need differ.
  bool make(Board& board, const Cells& cells, int total) const {
    const Group group(cells);
    Digits candidates[kMostInnies] = {}, used[kMostInnies] = {};
    for (int at = 0; at < group.cells.size; ++at) candidates[at] = board.marks[group.cells[at]];
    try_out(group, 0, total, candidates, used);
    for (int at = 0; at < group.cells.size; ++at) {
      if (!board.keep(group.cells[at], used[at])) return false;
    }
    return true;
  }

  bool try_out(const Group& group, int at, int total, const Digits* candidates,
               Digits* used) const {
    const int left = group.cells.size - at;
    const Cells& peers = rules_->peers[group.cells[at]];
    Digits working = 0;
    if (left == 1) {
      if (total >= 1 && total <= kMostSide) working = candidates[at] & 1u << (total - 1);
    } else if (left == 2) {
      working = candidates[at] & partners(candidates[at + 1], total);
      if (working && total % 2 == 0 && peers.has(group.cells[at + 1])) {
        working &= ~(1u << (total / 2 - 1));
      }
      used[at + 1] |= partners(working, total);
    } else {
      for (const int digit : Each{candidates[at]}) {
        Digits rest[kMostInnies];
        for (int later = at + 1; later < group.cells.size; ++later) {
          rest[later] = candidates[later] & ~(Digits{peers.has(group.cells[later])} << digit);
        }
        working |= Digits{try_out(group, at + 1, total - digit - 1, rest, used)} << digit;
      }
    }
    used[at] |= working;
    return working;
  }

  const Rules* rules_;
  int listed_side_;  // Zero in a new workspace.
  Combinations combinations_;
  Areas areas_;
  List<const Group*, NF_MOST_GROUPS> cages_;
};

}  // namespace NF_PATH::variants
