// The canonical form of a grid: the least of its images under Sudoku's symmetries, read in row
// order with blanks lowest. The grid may be sparse or full, and may break the rules.
//
// The image is built cell by cell, and a branch is dropped at the first cell that is greater than
// the best image's. Digits are numbered as they are met. Columns that have been blank so far are
// interchangeable, so their order is left open until a row tells them apart.
#pragma once

#include "../search/vectors.h"

namespace NF_PATH {

class Canonical {
 public:
  explicit Canonical(const u8* grid) {
    for (int cell = 0; cell < 81; ++cell) {
      const int row = cell / 9, column = cell % 9;
      lines_[row][column] = lines_[9 + column][row] = grid[cell];
      filled_[row] |= (grid[cell] != 0) << column;
      filled_[9 + column] |= (grid[cell] != 0) << row;
    }
  }

  const u8* least() {
    if (is_solved()) {
      for (int top = 0; top < 18; ++top) {
        for (int step = 1; step < 3; ++step) start_full(top, top / 3 * 3 + (top + step) % 3);
      }
      return best_;
    }
    // The emptiest line usually wins, and the rest are then dropped within a few cells.
    int emptiest = 0;
    for (int line = 1; line < 18; ++line) {
      if (pattern(line) < pattern(emptiest)) emptiest = line;
    }
    for (int step = 0; step < 18; ++step) {
      const int line = (emptiest + step) % 18;
      if (!step || !repeats_a_blank(line, 0)) write_row(Image{}, line, 0, 0);
    }
    return best_;
  }

 private:
  // The choices made so far. They are packed to travel in two registers, as branching copies them.
  struct Image {
    u64 columns : 36 = 0x876543210;  // The grid's column at each place, in four bits.
    u64 blank_columns : 9 = 0777;    // Those with no digit in any finished row. They stand first.
    u64 lines_used : 19 = 0;
    u64 labels : 40 = 0;  // What each digit has become, in four bits; 0 if it has not been met.
    u64 labels_used : 24 = 0;

    int column(int place) const { return columns >> 4 * place & 15; }

    void swap(int first, int second) {
      const u64 difference = column(first) ^ column(second);
      columns ^= difference << 4 * first | difference << 4 * second;
    }

    int label(int digit) {
      if (digit && !(labels >> 4 * digit & 15)) labels |= u64(++labels_used) << 4 * digit;
      return labels >> 4 * digit & 15;
    }
  };

  // ---- Any grid ----

  void choose_row(Image image, int last_line, int row) {
    image.blank_columns &= ~filled_[last_line];
    image.lines_used |= 1u << last_line;
    if (row == rows_wanted_) return;
    // Where this row has no best yet, find it first, so as not to finish images that then lose.
    if (known_ <= 9 * row) {
      rows_wanted_ = row + 1;
      try_each_line(image, last_line, row);
      rows_wanted_ = 9;
    }
    try_each_line(image, last_line, row);
  }

  void try_each_line(Image image, int last_line, int row) {
    const bool starts_band = row % 3 == 0;
    const int first = starts_band ? last_line / 9 * 9 : last_line / 3 * 3;
    for (int line = first; line < first + (starts_band ? 9 : 3); ++line) {
      if (image.lines_used >> line & 1 || repeats_a_blank(line, image.lines_used)) continue;
      write_row(image, line, row, 0);
    }
  }

  // Writes `line` as the image's `row`, from `place` on. `stack_chosen` says that the stack which
  // starts at `place` is settled.
  void write_row(Image image, int line, int row, int place, bool stack_chosen = false) {
    for (; place < 9; ++place, stack_chosen = false) {
      if (image.blank_columns >> image.column(place) & 1) {
        if (place % 3 == 0 && !stack_chosen && is_blank_stack(image, place)) {
          return choose_stack(image, line, row, place);
        }
        if (!bring_blank_forward(image, line, place)) return choose_column(image, line, row, place);
      }
      if (!write_cell(image, line, row, place)) return;
    }
    choose_row(image, line, row + 1);
  }

  // Of the stacks that have been blank so far, one with the fewest digits in this line goes first.
  void choose_stack(Image image, int line, int row, int place) {
    int fewest = 3;
    for (int other = place; other < 9 && is_blank_stack(image, other); other += 3) {
      const int digits = digits_in_stack(line, image.column(other) / 3);
      if (digits < fewest) fewest = digits;
    }
    for (int other = place; other < 9 && is_blank_stack(image, other); other += 3) {
      if (digits_in_stack(line, image.column(other) / 3) != fewest) continue;
      Image branch = image;
      for (int offset = 0; offset < 3; ++offset) branch.swap(place + offset, other + offset);
      write_row(branch, line, row, place, true);
      if (fewest == 0) return;  // Stacks that stay blank stay interchangeable.
    }
  }

  // Each of the stack's remaining open columns has a digit in this line, so each is tried.
  void choose_column(Image image, int line, int row, int place) {
    for (int other = place; is_open(image, place, other); ++other) {
      Image branch = image;
      branch.swap(place, other);
      if (write_cell(branch, line, row, place)) write_row(branch, line, row, place + 1);
    }
  }

  bool bring_blank_forward(Image& image, int line, int place) const {
    for (int other = place; is_open(image, place, other); ++other) {
      if (lines_[line][image.column(other)]) continue;
      image.swap(place, other);
      return true;
    }
    return false;
  }

  // False if the image is now greater than the best. If it is less, it becomes the best.
  NF_INLINE bool write_cell(Image& image, int line, int row, int place) {
    const int cell = 9 * row + place, label = image.label(lines_[line][image.column(place)]);
    if (cell < known_ && label >= best_[cell]) return label == best_[cell];
    best_[cell] = label;
    known_ = cell + 1;
    return true;
  }

  // Whether the column at `other` may still be moved to `place`.
  static bool is_open(Image image, int place, int other) {
    return other / 3 == place / 3 && image.blank_columns >> image.column(other) & 1;
  }

  static bool is_blank_stack(Image image, int place) {
    return (image.blank_columns >> image.column(place) / 3 * 3 & 7) == 7;
  }

  int digits_in_stack(int line, int stack) const {
    return count_bits(filled_[line] >> 3 * stack & 7);
  }

  // Orders lines as their best arrangements of blanks do: the fuller stacks count for less.
  int pattern(int line) const {
    constexpr int kWeights[] = {21, 5, 1, 0};
    int blanks = 0;
    for (int stack = 0; stack < 3; ++stack) blanks += kWeights[digits_in_stack(line, stack)];
    return -blanks;
  }

  // Whether an earlier, unused line of the same band is as blank as this one, and stands for it.
  bool repeats_a_blank(int line, u32 lines_used) const {
    if (filled_[line]) return false;
    for (int other = line / 3 * 3; other < line; ++other) {
      if (!filled_[other] && !(lines_used >> other & 1)) return true;
    }
    return false;
  }

  // ---- A short cut for solved grids ----
  //
  // Every line can be written 123456789 in 1,296 ways, so the first row decides nothing. But the
  // second row can always start 45, and few orders of the columns make it do so.

  bool is_solved() const {
    for (int line = 0; line < 18; ++line) {
      if (filled_[line] != 0777) return false;
    }
    for (int unit = 0; unit < 9; ++unit) {
      u32 row = 0, column = 0, box = 0;
      for (int place = 0; place < 9; ++place) {
        row |= 1u << lines_[unit][place];
        column |= 1u << lines_[9 + unit][place];
        box |= 1u << lines_[unit / 3 * 3 + place / 3][unit % 3 * 3 + place % 3];
      }
      if ((row & column & box) != 01776) return false;
    }
    return true;
  }

  void start_full(int top, int second) {
    u8 column_of[10], above[9];  // above[c]: where the top line has the digit that is in column c.
    for (int column = 0; column < 9; ++column) column_of[lines_[top][column]] = column;
    for (int column = 0; column < 9; ++column) above[column] = column_of[lines_[second][column]];
    u8 order[9];
    for (int choice = 0; choice < 18; ++choice) {
      set_stack(order, choice / 6, choice % 6);
      const int fourth = above[order[0]], fifth = above[order[1]];
      if (fourth / 3 != fifth / 3) continue;
      order[3] = fourth;
      order[4] = fifth;
      order[5] = fourth / 3 * 9 + 3 - fourth - fifth;
      const int last_stack = 3 - choice / 6 - fourth / 3;
      for (int arrangement = 0; arrangement < 6; ++arrangement) {
        set_stack(order + 6, last_stack, arrangement);
        const int third = above[order[2]];
        if (third == order[5] || third == order[6]) try_full(order, top, second, above);
      }
    }
  }

  NF_INLINE void try_full(const u8 (&order)[9], int top, int second, const u8* above) {
    u8 label_of_column[9];
    for (int place = 0; place < 9; ++place) label_of_column[order[place]] = place + 1;
    u64 row = 0;
    for (const u8 column : order) row = row << 4 | label_of_column[above[column]];
    if (row > least_second_row_) return;
    least_second_row_ = row;
    Image chosen{.columns = 0, .blank_columns = 0, .lines_used = 1u << top};
    for (int place = 0; place < 9; ++place) chosen.columns |= u64{order[place]} << 4 * place;
    for (int place = 0; place < 9; ++place) write_cell(chosen, top, 0, place);
    write_row(chosen, second, 1, 0);
  }

  static void set_stack(u8* places, int stack, int arrangement) {
    constexpr u8 kOrders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (int offset = 0; offset < 3; ++offset) {
      places[offset] = 3 * stack + kOrders[arrangement][offset];
    }
  }

  u8 lines_[18][9];  // The rows, and then the columns, which are the rows of the transposed grid.
  u32 filled_[18] = {};
  u8 best_[81];
  int known_ = 0;  // How many cells of best_ are written.
  int rows_wanted_ = 9;
  u64 least_second_row_ = ~u64{0};
};

}  // namespace NF_PATH
