// Jigsaw pieces for a new puzzle. FROZEN, as part of the recipe.
//
// Most layouts that are drawn blindly allow no grid, and a large one is slow to fill. So the pieces
// start as near-rectangles, which fill easily. Then neighbours trade cells that hold the same
// digit, and the grid stays a solution however far their shapes wander.
#pragma once

#include "../levels/random.h"
#include "rules.h"

namespace NF_PATH::variants {

class Pieces {
 public:
  u8 piece_of[kMostCells];

  // Cuts the board into bands, and a band of h rows into h pieces, column by column.
  void begin(int side, Random& random) {
    side_ = side;
    int bands = 2;
    while (bands * (bands + 1) < side) ++bands;
    const bool is_turned = random.below(2);
    for (int top = 0; top < side; --bands) {
      const int height = (side - top + random.below(bands)) / bands;
      for (int at = 0; at < height * side; ++at) {
        const int row = top + at % height, column = at / height;
        piece_of[is_turned ? column * side + row : row * side + column] = top + at / side;
      }
      top += height;
    }
  }

  Cells cells_of(int piece) const {
    Cells cells = {};
    for (int cell = 0; cell < side_ * side_; ++cell) {
      if (piece_of[cell] == piece) cells.add(cell);
    }
    return cells;
  }

  // Tries so many trades. `rules` serves only to say which cells are neighbours.
  void trade(const Rules& rules, const u8* solution, Random& random, int tries) {
    u8 holder[kMostSide][kMostSide + 1];  // By piece and digit.
    for (int cell = 0; cell < rules.cell_count; ++cell)
      holder[piece_of[cell]][solution[cell]] = cell;
    int plainness = measure_plainness();
    while (tries--) {
      const int cell = random.below(rules.cell_count), digit = solution[cell];
      const auto around = rules.neighbours(cell);
      const int mine = piece_of[cell], theirs = piece_of[around[random.below(around.size)]];
      if (mine == theirs) continue;
      const int other = holder[theirs][digit];
      piece_of[cell] = theirs, piece_of[other] = mine;
      if (is_shapely(rules, other) && is_shapely(rules, cell) && measure_plainness() <= plainness) {
        plainness = measure_plainness();
        holder[theirs][digit] = cell, holder[mine][digit] = other;
      } else {
        piece_of[cell] = mine, piece_of[other] = theirs;
      }
    }
  }

  // The walls that run straight across the whole board, as those of plain boxes do.
  int count_straight_walls() const {
    u32 bridged_rows = 0, bridged_columns = 0;
    for (int line = 1; line < side_; ++line) {
      for (int at = 0; at < side_; ++at) {
        const int below = line * side_ + at, right = at * side_ + line;
        bridged_rows |= u32{piece_of[below] == piece_of[below - side_]} << line;
        bridged_columns |= u32{piece_of[right] == piece_of[right - 1]} << line;
      }
    }
    return 2 * (side_ - 1) - count_bits(bridged_rows) - count_bits(bridged_columns);
  }

  int count_rectangles() const {
    u32 rows[kMostSide] = {}, columns[kMostSide] = {};
    for (int row = 0; row < side_; ++row) {
      for (int column = 0; column < side_; ++column) {
        const int piece = piece_of[row * side_ + column];
        rows[piece] |= 1u << row, columns[piece] |= 1u << column;
      }
    }
    int rectangles = 0;
    for (int piece = 0; piece < side_; ++piece) {
      rectangles += count_bits(rows[piece]) * count_bits(columns[piece]) == side_;
    }
    return rectangles;
  }

 private:
  // No trade may raise this, or the pieces would keep wandering back to boxes.
  int measure_plainness() const { return 2 * count_straight_walls() + count_rectangles(); }

  // Whether a cell's piece is all joined up, and has a short enough outline to be compact.
  bool is_shapely(const Rules& rules, int start) const {
    Group reached;
    reached.add(start);
    int outline = 0;
    for (int at = 0; at < reached.cells.size; ++at) {
      outline += 4;
      for (const int next : rules.neighbours(reached.cells[at])) {
        if (piece_of[next] != piece_of[start]) continue;
        --outline;
        if (!reached.set.has(next)) reached.add(next);
      }
    }
    return reached.cells.size == side_ && outline <= side_ + 8;
  }

  int side_;
};

}  // namespace NF_PATH::variants
