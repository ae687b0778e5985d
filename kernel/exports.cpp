// The C interface, compiled once for each vector path.
#include "levels/recipe.h"
#include "ninefold.h"
#include "search/batches.h"

using namespace NF_PATH;

namespace {

Walk& walk_in(u8* space) {
  return *reinterpret_cast<Walk*>(__builtin_align_up(space, alignof(Walk)));
}

}  // namespace

int NF_FUNCTION(solve)(const u8* grid, int text, u8* solution) {
  Planes givens, first;
  if (!read_planes(grid, text, givens)) return NF_UNREADABLE;
  const int count = count_solutions(Board::of(givens), 2, &first);
  if (count == 2) count_solutions(Board::of(givens), 1, &first, Order::kRows);
  if (count) write_planes(first, solution);
  return status_of(givens, count);
}

int32_t NF_FUNCTION(count)(const u8* grid, int32_t limit, u8* solution) {
  Planes givens, first;
  if (!read_planes(grid, false, givens)) return -1;
  const int count = count_solutions(Board::of(givens), limit, solution ? &first : nullptr);
  if (count && solution) write_planes(first, solution);
  return count;
}

int NF_FUNCTION(grade)(const u8* grid) {
  return NF_FUNCTION(count)(grid, 2, nullptr) == 1 ? level_of(grid) : NF_NO_LEVEL;
}

size_t NF_FUNCTION(room_size)() {
  constexpr size_t kSize = Lanes<Solving>::room_size();
  static_assert(kSize >= Lanes<Counting>::room_size() && kSize >= Lanes<Branches>::room_size());
  return kSize;
}

void NF_FUNCTION(solve_rows)(const u8* grids, size_t rows, size_t stride, int text, u8* solutions,
                             u8* statuses, u8* room) {
  Lanes<Solving>::run(room, {{{grids, rows, stride, text != 0}, statuses}, solutions}, 2);
}

void NF_FUNCTION(count_rows)(const u8* grids, size_t rows, size_t stride, int text, int32_t limit,
                             int32_t* counts, u8* room) {
  Lanes<Counting>::run(room, {{grids, rows, stride, text != 0}, counts}, limit);
}

void NF_FUNCTION(grade_rows)(const u8* grids, size_t rows, size_t stride, int text, u8* levels,
                             u8* statuses, u8* room) {
  const Checking batch{{grids, rows, stride, text != 0}, statuses};
  Lanes<Checking>::run(room, batch, 2);
  for (size_t row = 0; row < rows; ++row) {
    Planes givens;
    u8 grid[81];
    batch.read(row, givens);
    write_planes(givens, grid);
    levels[row] = statuses[row] == NF_UNIQUE ? level_of(grid) : NF_NO_LEVEL;
  }
}

size_t NF_FUNCTION(walk_size)() { return sizeof(Walk) + alignof(Walk); }

void NF_FUNCTION(walk_start)(u8* walk, const u8* grid, int in_row_order) {
  Planes givens;
  const Board board = read_planes(grid, false, givens) ? Board::of(givens) : Board{};
  walk_in(walk).start(board, in_row_order ? Order::kRows : Order::kFastest);
}

int NF_FUNCTION(walk_next)(u8* walk, u8* solution) {
  const Board* solved = walk_in(walk).next();
  if (solved) write_planes(solved->solution(), solution);
  return solved != nullptr;
}

int32_t NF_FUNCTION(walk_count)(u8* walk, int32_t enough, u8* room) {
  return Lanes<Branches>::run(room, {walk_in(walk), enough}, INT32_MAX).total;
}

int NF_FUNCTION(generate)(u64 seed, u64 index, int level, int symmetry, int minimal, int32_t grids,
                          u8* puzzle, u8* solution) {
  if (level < (minimal ? NF_NO_LEVEL : NF_EASY) || level > NF_EXPERT) return NF_NO_LEVEL;
  Digger digger(seed, index, symmetry, puzzle, solution);
  for (; grids > 0; --grids) {
    const int reached = minimal ? digger.dig_minimal() : digger.dig_to(level);
    if (reached == level || level == NF_NO_LEVEL) return reached;
  }
  return NF_NO_LEVEL;
}

int NF_FUNCTION(daily)(int year, int month, int day, int level, u8* puzzle, u8* solution) {
  // An index that no run of a seed reaches, so that dailies never repeat a seed's puzzles.
  const u64 index = (u64{1} << 63) + level;
  const u64 seed = u64(year) * 10000 + month * 100 + day;
  return NF_FUNCTION(generate)(seed, index, level, NF_ASYMMETRIC, false, 10000, puzzle, solution);
}
