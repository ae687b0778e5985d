// The rater's interface, for ninefold/kernel/rating.py and the page's scoring worker.
#include "../ninefold.h"
#include "openings.h"
#include "scorer.h"

namespace ninefold::rating {

// A scorer's memory must start as zeros. It may then serve any number of puzzles, one at a time.
NF_EXPORT size_t nf_rating_scorer_size(void) { return sizeof(Scorer); }

// Starts on a grid that has exactly one solution. `ceiling` is in tenths, and `budget` in nodes.
NF_EXPORT void nf_rating_start(Scorer* scorer, const uint8_t* digits, int32_t classic,
                               int32_t ceiling, uint64_t budget) {
  scorer->start(digits, {budget, ceiling, classic != 0});
}

// Returns 1 once it has written the score. After about a million nodes it returns 0 instead, so
// that the caller can hear Ctrl-C before calling again.
NF_EXPORT int32_t nf_rating_go_on(Scorer* scorer, Score* score) {
  if (!scorer->go_on(1 << 20)) return 0;
  scorer->report(*score);
  return 1;
}

// The number of cells on offer, summed over the first `moves` moves of `walks` seeded walks.
NF_EXPORT int32_t nf_rating_openings(const uint8_t* digits, int32_t walks, int32_t moves) {
  Board board;
  board.read_grid(digits);
  const Walk start(board);
  uint32_t random = 0;
  int32_t total = 0;
  while (walks-- > 0) total += Walk(start).run(moves, random);
  return total;
}

}  // namespace ninefold::rating
