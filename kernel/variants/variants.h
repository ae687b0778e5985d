// The kernel's C interface for every variant. As in ninefold.h, nothing here allocates, and
// pointers and sizes are trusted. So are the rules, and that no digit exceeds the side.
//
// Rules are a table of bytes. Rows and columns go without saying.
//
//     side, has boxes, group, group, ..., 0
//     group:  number of cells, kind, cell, cell, ...
//
// A group's digits differ. Its kind is NF_UNIT if it holds every digit, and otherwise its total, or
// 0 for none. If the board has boxes or pieces, they are the first groups.
#pragma once

#include "../ninefold.h"

enum { NF_UNIT = 255 };
enum { NF_MOST_GROUPS = 256 };  // Of cages with a total, and again of extra units.

// ---- The search, held in `variant_search_size` bytes that must not move ----

struct nf_progress {
  int64_t found, dead_ends;
};

NF_EXPORT size_t nf_variant_search_size(void);

// Searches until `limit` solutions or `most_dead_ends` are reached, both counted from its start,
// and returns 0; or until nothing is left, and returns 1.
//
// With `rules` null it keeps the last ones, and with `grid` null it goes on from where it stopped.
// `allowed` is null, or has a mask for each cell with bit 0 for the digit 1. `solutions` is null,
// or has room for `limit` grids.
NF_EXPORT int nf_variant_search(uint8_t* space, const uint8_t* rules, const uint8_t* grid,
                                const uint16_t* allowed, int64_t limit, int64_t most_dead_ends,
                                uint8_t* solutions, nf_progress* progress);
