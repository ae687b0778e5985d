// Two, three or four strong links on one digit, joined end to end by weak ones.
//
// A strong link splits a digit's places in a unit into two ends, each a cell or a group of cells
// where a box crosses a line. One end of the whole chain is true, so whatever sees both is false.
#pragma once

#include "../position.h"

namespace ninefold::rating {

class StrongLinks {
 public:
  // The plainest chain of `count` links; of those, the first that removes most.
  static Move find(const Position& position, int count, Changes changes) {
    StrongLinks search(count);
    for (int digit : Bits(changes.digits)) search.try_digit(digit, position.places(digit));
    return search.best_;
  }

 private:
  // The kinds of unit that a chain's links lie in, and whether any end is a group.
  static constexpr unsigned kInBox = 1, kInRow = 2, kInColumn = 4, kGrouped = 8;
  static constexpr int kMostLinks =
      4 * kUnits;  // a unit splits in at most two ways, each read both ways

  // One link, or several that are joined.
  struct Chain {
    CellSet head, head_sees, tail_sees, cells;
    CellSet beside;  // what sees both sides of a weak link, and so goes if the chain is a ring
    unsigned kinds;
  };

  explicit StrongLinks(int count) : count_(count) {}

  void try_digit(int digit, CellSet places) {
    digit_ = digit, places_ = places, link_count_ = 0;
    for (int row = kRows; row < kRows + 9; ++row) add_links(row, kInRow);
    for (int column = kColumns; column < kColumns + 9; ++column) add_links(column, kInColumn);
    for (int box = kBoxes; box < kBoxes + 9; ++box) add_links(box, kInBox);
    for (int link = 0; link < link_count_; ++link) followers_[link] = followers_of(links_[link]);
    for (int link = 0; link < link_count_; ++link) extend(links_[link], link, 1);
  }

  void add_links(int unit, unsigned kind) {
    const CellSet cells = places_ & kShapes.unit[unit];
    if (!cells.has_several()) return;
    const int first = link_count_;
    if (!cells.without_first().has_several()) {
      add_link(cells, CellSet::of(cells.first()), kind, first);
    } else {
      for (CellSet crossing : kShapes.crossings[unit]) {
        const CellSet head = cells & crossing;
        if (head && head != cells && fits_a_crossing(unit, cells - head))
          add_link(cells, head, kind | kGrouped, first);
      }
    }
    for (int link = first, end = link_count_; link < end; ++link)
      add_link(cells, cells - links_[link].head, links_[link].kinds, first);
  }

  static bool fits_a_crossing(int unit, CellSet cells) {
    bool fits = false;
    for (CellSet crossing : kShapes.crossings[unit]) fits |= cells.lies_in(crossing);
    return fits;
  }

  // Adds a link, unless its unit has it already. The unit's links start at index `first`.
  void add_link(CellSet cells, CellSet head, unsigned kinds, int first) {
    for (int link = first; link < link_count_; ++link)
      if (links_[link].head == head) return;
    links_[link_count_++] = {
        head, seeing_all(head, places_), seeing_all(cells - head, places_), cells, {}, kinds};
  }

  SmallSet followers_of(const Chain& link) const {
    SmallSet followers = {};
    for (int next = 0; next < link_count_; ++next)
      if (!((links_[next].head - link.tail_sees) | (links_[next].cells & link.cells)))
        followers.add(next);
    return followers;
  }

  void extend(const Chain& chain, int last, int count) {
    // Only a place that the head sees can be removed, or close the chain into a ring.
    if (chain.head_sees.lies_in(chain.cells)) return;
    for (int index : followers_[last]) {
      const Chain& next = links_[index];
      if (next.cells & chain.cells) continue;
      const Chain longer = {chain.head,
                            chain.head_sees,
                            next.tail_sees,
                            chain.cells | next.cells,
                            chain.beside | (chain.tail_sees & next.head_sees),
                            chain.kinds | next.kinds};
      count + 1 == count_ ? offer(longer) : extend(longer, index, count + 1);
    }
  }

  void offer(const Chain& chain) {
    CellSet removes = chain.head_sees & chain.tail_sees;
    if (chain.head.lies_in(chain.tail_sees)) removes |= chain.beside;
    removes -= chain.cells;
    if (!removes) return;
    const Tenths extra = extra_for(chain.kinds);
    const bool is_better =
        extra != best_.extra ? extra < best_.extra : removes.size() > best_.removes.size();
    if (best_ && !is_better) return;
    best_ = {name_for(chain.kinds), {}, extra};
    best_.removes.of[digit_] = removes;
  }

  static Tenths extra_for(unsigned kinds) {
    if (kinds & kGrouped) return 3;
    if (kinds == kInRow || kinds == kInColumn) return 0;
    return kinds == (kInBox | kInRow | kInColumn) ? 2 : 1;
  }

  const char* name_for(unsigned kinds) const {
    const bool grouped = kinds & kGrouped;
    if (count_ == 4) return grouped ? "grouped-four-strong-links" : "four-strong-links";
    if (count_ == 3) return grouped ? "grouped-three-strong-links" : "three-strong-links";
    if (kinds & kInBox) return grouped ? "grouped-turbot-fish" : "turbot-fish";
    if (kinds & kInRow && kinds & kInColumn)
      return grouped ? "grouped-two-string-kite" : "two-string-kite";
    return grouped ? "grouped-skyscraper" : "skyscraper";
  }

  int count_, digit_, link_count_;
  CellSet places_;
  Chain links_[kMostLinks];
  SmallSet followers_[kMostLinks];  // the links that can come next after each
  Move best_;
};

}  // namespace ninefold::rating
