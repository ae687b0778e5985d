// The lower end of the scale, which every puzzle passes through. ninefold/kernel/rating.py calls
// it.
#include "../ninefold.h"
#include "direct.h"
#include "openings.h"
#include "packed.h"

namespace ninefold::rating {
namespace {

struct State {
  uint16_t masks[kCells];
  uint8_t digits[kCells];
  uint8_t packed[kPackedBytes];
};

}  // namespace

// Fills what it can by the first of the `count` Direct steps in `order` that applies, again and
// again. `packed` may be null, for every candidate. Returns a bit for each index of `order` used.
NF_EXPORT int32_t nf_rating_fill(const uint8_t* digits, const uint8_t* packed, const uint8_t* order,
                                 int32_t count, State* state) {
  if (packed) unpack(packed, state->masks);
  for (int cell = 0; cell < kCells; ++cell) state->digits[cell] = digits[cell];
  Board board;
  board.read(digits, packed ? state->masks : nullptr);
  Filler filler(state->digits, board);
  int32_t used = 0;
  for (int index = 0; index < count && !filler.is_done();) {
    if (filler.take(order[index])) {
      used |= 1 << index;
      index = 0;
    } else {
      ++index;
    }
  }
  for (int cell = 0; cell < kCells; ++cell) state->masks[cell] = board.open[cell];
  pack(board, state->packed);
  return used;
}

// The number of cells on offer, summed over the first `moves` moves of `walks` seeded walks.
NF_EXPORT int32_t nf_rating_openings(const uint8_t* digits, int32_t walks, int32_t moves) {
  Board board;
  board.read(digits, nullptr);
  const Walk start(board);
  uint32_t random = 0;
  int32_t total = 0;
  while (walks-- > 0) total += Walk(start).run(moves, random);
  return total;
}

}  // namespace ninefold::rating
