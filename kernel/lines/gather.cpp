// Gathers the puzzles of consecutive lines that all have one shape.
//
// A shape is four rows of `width` bytes. Each byte of a line must lie in one of the two ranges that
// stand in its column:
//
//   line       0 0 4 ... 9 , 8 6 4 ... 8 \n
//   first      0 0 0     0 , 1 1 1     1 \n
//   last       9 9 9     9 , 9 9 9     9 \n
//   or first   . . .     . , 1 1 1     1 \n
//   or last    . . .     . , 9 9 9     9 \n
#include "../ninefold.h"

namespace {

constexpr size_t kCells = 81;
constexpr size_t kStep = 16;
using Bytes = int8_t __attribute__((vector_size(kStep)));  // Signed, so only ASCII is in a range.

Bytes load(const uint8_t* from) {
  Bytes bytes;
  __builtin_memcpy(&bytes, from, kStep);
  return bytes;
}

bool any(Bytes flags) {
  using Words = uint64_t __attribute__((vector_size(kStep)));
  const Words words = __builtin_bit_cast(Words, flags);
  return words[0] | words[1];
}

Bytes misfits(const uint8_t* line, const uint8_t* shape, size_t width, size_t at) {
  const Bytes bytes = load(line + at);
  shape += at;
  return ((bytes < load(shape)) | (bytes > load(shape + width))) &
         ((bytes < load(shape + 2 * width)) | (bytes > load(shape + 3 * width)));
}

bool fits(const uint8_t* line, const uint8_t* shape, size_t width) {
  Bytes wrong = misfits(line, shape, width, width - kStep);
  for (size_t at = 0; at + kStep < width; at += kStep) wrong |= misfits(line, shape, width, at);
  return !any(wrong);
}

bool has_blank(const uint8_t* cells) {
  for (size_t at = 0; at + kStep < kCells; at += kStep) {
    if (any(load(cells + at) <= '0')) return true;
  }
  return cells[kCells - 1] <= '0';
}

}  // namespace

// Copies the 81 cells at `offset` of each line, from `text + start` on, and returns how many lines
// it took. It stops after `most`, or at the first line that does not fit or, with `needs_blank`,
// that holds a full grid.
NF_EXPORT size_t nf_gather(const uint8_t* text, size_t start, size_t most, const uint8_t* shape,
                           size_t width, size_t offset, int needs_blank, uint8_t* cells) {
  const uint8_t* line = text + start;
  for (size_t taken = 0; taken < most; ++taken, line += width) {
    if (!fits(line, shape, width) || (needs_blank && !has_blank(line + offset))) return taken;
    __builtin_memcpy(cells + kCells * taken, line + offset, kCells);
  }
  return most;
}
