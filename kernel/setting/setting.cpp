// What setters and collectors ask of classic grids, compiled once for each vector path.
// ninefold/kernel/setting.py calls it, and passes only digits from 0 to 9.
#include "canonical.h"
#include "filler.h"

using namespace NF_PATH;

// Writes the canonical form of each of `rows` grids.
NF_EXPORT void NF_FUNCTION(canonical_rows)(const u8* grids, size_t rows, u8* forms) {
  for (size_t row = 0; row < rows; ++row) {
    Canonical search(grids + 81 * row);
    __builtin_memcpy(forms + 81 * row, search.least(), 81);
  }
}

// Empties each of the 81 cells of `order` in turn, if the puzzle keeps its one solution without it.
NF_EXPORT void NF_FUNCTION(minimise)(u8* puzzle, const u8* order) {
  for (int index = 0; index < 81; ++index) {
    const int cell = order[index], digit = puzzle[cell];
    if (!digit) continue;
    puzzle[cell] = 0;
    Board differing = Board::of(planes_of(puzzle));
    differing.remove(Spot::of(cell), digit - 1);
    if (count_solutions(differing, 1)) puzzle[cell] = digit;
  }
}

// One try at a puzzle whose givens are the cells that are not 0 in `pattern`; there must be some.
// Returns its nf_level, or NF_NO_LEVEL.
NF_EXPORT int NF_FUNCTION(fill)(u64 seed, u64 index, const u8* pattern, int movable, int symmetry,
                                int level, u8* puzzle) {
  return Filler(seed, index, pattern, movable, symmetry, puzzle).fill(level);
}
