// Tells the finders in Python which of them have nothing to find. It gives no steps.
// ninefold/kernel/sieve.py calls it.
#include "../ninefold.h"
#include "../rating/patterns/basics.h"
#include "../rating/patterns/exclusion.h"
#include "../rating/patterns/wings.h"
#include "packed.h"
#include "rectangles.h"
#include "screens.h"

namespace ninefold::rating {
namespace {

// In teaching order, as `Screen` in sieve.py has them.
enum Screen {
  kPointing,
  kClaiming,
  kPairs,
  kTriples,
  kQuads,
  kFish,
  kRemotePair,
  kTurbots,
  kXyWing,
  kXyzWing,
  kWWing,
  kRectangles,
  kOneDigit,
  kWingOf4,
  kSueDeCoq,
  kAlignedPair,
  kWingOf5,
  kWingOf6,
  kWingOf7,
  kXyChain,
  kPlainChain,
};

// The rater skips a group whose complement is smaller, so a screen looks for the smaller ones too.
bool has_subset(const Position& position, int largest) {
  for (int size = 2; size <= largest; ++size)
    if (naked_subset(position, size, kEverything) || hidden_subset(position, size, kEverything))
      return true;
  return false;
}

bool has_fish(const Position& position) {
  for (int size = 2; size <= 4; ++size)
    if (fish(position, size, kEverything)) return true;
  return false;
}

bool passes(const Position& position, Screen screen) {
  switch (screen) {
    case kPointing:
      return bool(pointing(position, kEverything));
    case kClaiming:
      return bool(claiming(position, kEverything));
    case kPairs:
    case kTriples:
    case kQuads:
      return has_subset(position, 2 + screen - kPairs);
    case kFish:
      return has_fish(position);
    case kRemotePair:
      return has_remote_twins(position);
    case kTurbots:
      return has_turbot(position);
    case kXyWing:
    case kXyzWing:
      return bool(pivot_wing(position, 2 + screen - kXyWing));
    case kWWing:
      return has_w_wing(position);
    case kRectangles:
      return has_rectangle(position);
    case kOneDigit:
      return has_unusable_place(position);
    case kWingOf4:
      return bool(LargeWings::find(position, 4));
    case kSueDeCoq:
      return has_sue_de_coq(position);
    case kAlignedPair:
      return has_subset(position, 2) || Exclusion::find(position, 2);
    case kWingOf5:
    case kWingOf6:
    case kWingOf7:
      return bool(LargeWings::find(position, 5 + screen - kWingOf5));
    case kXyChain:
      return has_chain(position.board, 1);
    case kPlainChain:
      return has_chain(position.board, 4);
  }
  return true;
}

}  // namespace

// `screens` has a bit for each screen. Returns the bit of the first that passes, or 0. While a
// single is open they all do.
NF_EXPORT int32_t nf_first_passed(const uint8_t* packed, int32_t screens) {
  uint16_t masks[kCells];
  unpack(packed, masks);
  Board board;
  board.read(masks);
  bool has_single = false;
  for (unsigned members : board.open) has_single |= is_single(members);
  Position position;
  position.read(board);
  for (int screen : Bits(screens))
    if (has_single || passes(position, Screen(screen))) return 1 << screen;
  return 0;
}

}  // namespace ninefold::rating
