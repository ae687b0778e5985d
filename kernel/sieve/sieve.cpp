// Singles, locked candidates, subsets and plain fish, by the rater's finders, until none is left.
// The generator sifts thousands of puzzles through this for one that needs a technique.
// ninefold/kernel/sieve.py calls it.
#include "../ninefold.h"
#include "../rating/patterns/basics.h"
#include "packed.h"

namespace ninefold::rating {
namespace {

// Places every single, and adds each to `placed`.
void place_singles(Board& board, CandidateSet& placed) {
  for (bool again = true; again;) {
    again = false;
    for (int requirement = 0; requirement < kRequirements; ++requirement) {
      if (!is_single(board.open[requirement])) continue;
      const int single = *board.members(requirement);
      placed.add(single);
      board.place(single);
      again = true;
    }
  }
}

Move first_pattern(const Position& position, int largest_fish) {
  Move move = pointing(position, kEverything);
  if (!move) move = claiming(position, kEverything);
  for (int size = 2; size <= 4 && !move; ++size) {
    move = naked_subset(position, size, kEverything);
    if (!move) move = hidden_subset(position, size, kEverything);
    if (!move && size <= largest_fish) move = fish(position, size, kEverything);
  }
  return move;
}

}  // namespace

// `packed` loses the candidates that are ruled out. A cell that is solved keeps its digit.
NF_EXPORT void nf_sieve(uint8_t* packed, int32_t largest_fish) {
  uint16_t masks[kCells];
  unpack(packed, masks);
  Board board;
  board.read(masks);
  CandidateSet placed = {};
  place_singles(board, placed);
  Position position;
  position.read(board);
  while (const Move move = first_pattern(position, largest_fish)) {
    strike_all(move.removes, board);
    place_singles(board, placed);
    position.update(board);
  }
  for (int byte = 0; byte < kPackedBytes; ++byte) packed[byte] = 0;
  pack(placed, packed);
  pack(position.alive, packed);
}

}  // namespace ninefold::rating
