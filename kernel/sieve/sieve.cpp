// Singles, locked candidates, subsets and plain fish, all the way and with no reasons kept. The
// generator sifts thousands of puzzles through this for one that needs a technique.
// ninefold/kernel/sieve.py calls it.
#include "../ninefold.h"
#include "../rating/board.h"
#include "../rating/packed.h"

namespace ninefold::rating {
namespace {

// A solved cell keeps its digit as its only candidate, so nothing is ever placed.
class Sieve {
 public:
  explicit Sieve(Board& board) : board_(board) {}

  void run(int largest_fish) {
    do {
      struck_ = false;
      singles();
      if (!struck_) locked_candidates();
      if (!struck_) subsets();
      if (!struck_) fish(largest_fish);
    } while (struck_);
  }

 private:
  // Nine houses, `stride` apart, whose members line up: no two houses can keep the same one.
  struct Family {
    int first, stride, largest_set;

    int house(int index) const { return first + stride * index; }
  };

  void singles() {
    for (int house = 0; house < kHouses; ++house) {
      if (!is_single(board_.open[house])) continue;
      for (Seat seat : kTables.seats[*board_.members(house)]) strike(seat.house, ~seat.bit);
    }
  }

  void locked_candidates() {
    for (int box = kBoxes; box < kRows; ++box)
      for (int line = kRows; line < kUnits; ++line)
        for (int digit = 0; kTables.shared[box][line] && digit < 9; ++digit) {
          lock(box, line, digit);
          lock(line, box, digit);
        }
  }

  void lock(int unit, int other, int digit) {
    const unsigned places = board_.open[house_of(unit, digit)];
    if (places && !(places & ~kTables.shared[unit][other]))
      strike(house_of(other, digit), ~kTables.shared[other][unit]);
  }

  // A naked subset leaves a hidden one, so hidden subsets of every size are all of them.
  void subsets() {
    for (int unit = 0; unit < kUnits; ++unit) grow({house_of(unit, 0), 1, 7}, 0, 0, 0);
  }

  void fish(int largest) {
    for (int digit = 0; digit < 9; ++digit) {
      grow({house_of(kRows, digit), 9, largest}, 0, 0, 0);
      grow({house_of(kColumns, digit), 9, largest}, 0, 0, 0);
    }
  }

  // Adds houses to `chosen` until they have only as many members as they need.
  void grow(Family family, int next, unsigned chosen, unsigned members) {
    if (kTables.size[members] > family.largest_set) return;
    if (chosen && kTables.size[chosen] == kTables.size[members]) {
      for (int index = 0; index < 9; ++index)
        if (!(chosen >> index & 1)) strike(family.house(index), members);
      return;
    }
    for (int index = next; index < 9; ++index) {
      const unsigned open = board_.open[family.house(index)];
      if (kTables.size[open] > 1) grow(family, index + 1, chosen | 1 << index, members | open);
    }
  }

  void strike(int house, unsigned members) {
    for (int candidate : Members(house, board_.open[house] & members)) {
      board_.strike(candidate);
      struck_ = true;
    }
  }

  Board& board_;
  bool struck_ = false;
};

}  // namespace

// `packed` has bit 81 * digit + cell for each candidate, and loses those that fall.
NF_EXPORT void nf_sieve(uint8_t* packed, int32_t largest_fish) {
  uint16_t masks[kCells];
  unpack(packed, masks);
  Board board;
  board.read(masks);
  Sieve(board).run(largest_fish);
  pack(board, packed);
}

}  // namespace ninefold::rating
