// The deductions on one board, as table-free arithmetic on band words.
//
// A band is three rows. One 32-bit word holds the places left for one digit in one band:
//
//   bit  29          20  19          10   9           0
//        g  xxx xxx xxx  g  xxx xxx xxx   g  xxx xxx xxx     (column 1 is a row's lowest bit)
//            third row       second row       first row
//
// A triad is the three cells that a box shares with a row, or with a column. The guard bit `g`
// above each row is clear; it catches a carry, so that one addition works on three rows at once.
// Every function takes a vector of such words and treats each lane alone.
#pragma once

#include "vectors.h"

namespace NF_PATH {

constexpr int kRowStride = 10;
constexpr u32 kRow = 0777;
constexpr u32 kEachRow = 1 | 1 << kRowStride | 1 << 2 * kRowStride;
constexpr u32 kBand = kRow * kEachRow;
constexpr u32 kGuards = kEachRow << 9;
constexpr u32 kAllStacks = 0111;
constexpr u32 kTriadStarts = kAllStacks * kEachRow;

// The whole of each row whose guard bit is set.
template <class Words>
NF_INLINE Words guarded_rows(Words sum) {
  const Words guards = sum & kGuards;
  return guards - (guards >> 9);
}

// Hidden singles: the places that are alone in their row.
template <class Words>
NF_INLINE Words alone_in_row(Words places) {
  const Words surplus = places & (places + kBand);
  return places & ~guarded_rows(surplus + kBand);
}

// Naked singles: a row with a `forced` place keeps only that one. Of two it keeps the first, which
// leaves the other cell empty and so shows the contradiction.
template <class Words>
NF_INLINE Words keep_forced(Words places, Words forced) {
  const Words less_one = forced + kBand;
  return blend(guarded_rows(less_one), forced & ~less_one, places);
}

// A word holds three 3x3 matrices, interleaved: each nine-bit row of the word has one row of each
// matrix, with its columns `kStep` bits apart. Marks each entry for which the other two rows have
// entries in the other two columns, one each.
template <int kStep, class Words>
NF_INLINE Words completable(Words matrices) {
  const auto next_column = [](Words rows) {
    constexpr u32 kFirstTwoColumns = (kStep == 1 ? 0333 : 0077) * kEachRow;
    return blend(kFirstTwoColumns, rows >> kStep, rows << 2 * kStep);
  };
  const Words flush = matrices << 2;  // Lets some processors rotate in one instruction.
  const Words second = flush >> 12 | matrices << 20;
  const Words third = flush >> 22 | matrices << 10;
  return next_column((second & next_column(third)) | (next_column(second) & third));
}

// Locked candidates along rows: in a band, a digit takes one triad in each row and each box.
template <class Words>
NF_INLINE void lock_rows(Words& top, Words& middle, Words& bottom) {
  const Words triads = blend(kTriadStarts, top | top >> 1 | top >> 2,
                             blend(kTriadStarts << 1, middle << 1 | middle | middle >> 1,
                                   bottom << 2 | bottom << 1 | bottom));
  const Words kept = completable<3>(triads);
  top &= (kept & kTriadStarts) * 7;
  middle &= (kept >> 1 & kTriadStarts) * 7;
  bottom &= (kept >> 2 & kTriadStarts) * 7;
}

// The same down columns. A stack is three boxes, one above another. It loses all its places if it
// cannot put the digit in each of its boxes and columns. The result has all the bits of kAllStacks
// only if no stack did.
template <class Words>
NF_INLINE Words lock_columns(Words& top, Words& middle, Words& bottom) {
  const Words triads = blend(kRow, top | top >> 10 | top >> 20,
                             blend(kRow << 10, middle << 10 | middle | middle >> 10,
                                   bottom << 20 | bottom << 10 | bottom));
  const Words kept = triads & completable<1>(triads);
  top &= (kept & kRow) * kEachRow;
  middle &= (kept >> 10 & kRow) * kEachRow;
  bottom &= (kept >> 20 & kRow) * kEachRow;
  return kept | kept >> 1 | kept >> 2;
}

// A cell, as the engines address it.
struct Spot {
  int band;
  int bit;

  static constexpr Spot of(int cell) { return {cell / 27, cell % 27 + cell % 27 / 9}; }
  constexpr u32 mask() const { return 1u << bit; }
  constexpr u32 row() const { return kRow << bit / kRowStride * kRowStride; }
  constexpr u32 column() const { return kEachRow << bit % kRowStride; }
  constexpr u32 box() const { return 7 * kEachRow << bit % kRowStride / 3 * 3; }
};

}  // namespace NF_PATH
