// Calls a solver once for each puzzle, so that a benchmark can leave Python's own cost out.
#include "ninefold.h"

// The signature that tdoku has, and that its benchmark gives to every other solver.
using Peer = size_t (*)(const char* puzzle, size_t limit, uint32_t configuration, char* solution,
                        size_t* guesses);
using Ours = int32_t (*)(const uint8_t* grid, int32_t limit, uint8_t* solution);

NF_EXPORT void each_line(Peer solve, const char* lines, size_t rows, int32_t* counts) {
  char solution[82];
  size_t guesses;
  for (size_t row = 0; row < rows; ++row) {
    counts[row] = solve(lines + 82 * row, 2, 0, solution, &guesses);
  }
}

NF_EXPORT void each_grid(Ours count, const uint8_t* grids, size_t rows, int32_t* counts) {
  uint8_t solution[81];
  for (size_t row = 0; row < rows; ++row) counts[row] = count(grids + 81 * row, 2, solution);
}
