// The kernel's C interface for every variant. As in ninefold.h, nothing here allocates, and
// pointers and sizes are trusted. So are the rules, and that no digit exceeds the side.
//
// Rules are a table of bytes. Rows and columns go without saying.
//
//     side, has boxes, group, group, ..., 0
//     group:  number of cells, kind, cell, cell, ...
//
// A group's digits differ. Its kind is NF_UNIT if it holds every digit, and otherwise its total, or
// 0 for none. If the board has boxes or pieces, they are the first groups. An implied unit
// follows from the other rules: it speeds a search, but the levels do not use it.
#pragma once

#include "../ninefold.h"

enum { NF_IMPLIED_UNIT = 254, NF_UNIT = 255 };
enum { NF_MOST_GROUPS = 256 };  // Of cages with a total, and again of extra units.

// ---- The search, held in `variant_search_size` bytes that must not move ----

struct nf_progress {
  int64_t found, dead_ends;
};

NF_EXPORT size_t NF_FUNCTION(variant_search_size)(void);

// Searches until `limit` solutions or `most_dead_ends` are reached, both counted from its start,
// and returns 0; or until nothing is left, and returns 1.
//
// With `rules` null it keeps the last ones, and with `grid` null it goes on from where it stopped.
// `allowed` is null, or has a mask for each cell with bit 0 for the digit 1. `solutions` is null,
// or has room for `limit` grids.
NF_EXPORT int NF_FUNCTION(variant_search)(uint8_t* space, const uint8_t* rules, const uint8_t* grid,
                                          const uint16_t* allowed, int64_t limit,
                                          int64_t most_dead_ends, uint8_t* solutions,
                                          nf_progress* progress);

// ---- The grader and the frozen recipe, in `variant_workshop_size` bytes that start as zeros ----

// What the recipe draws for itself, on top of the rules that it is given.
enum { NF_DRAWS_PIECES = 1, NF_DRAWS_CAGES = 2, NF_DRAWS_DISJOINT_GROUPS = 4 };
enum { NF_FILL_BUDGET = 300000 };  // Dead ends, in the search for one grid.

// Puzzle number `index` of a seed. The last three fields are as for `generate` in ninefold.h.
struct nf_order {
  uint64_t seed, index;
  int32_t draws, level, symmetry, minimal;
};

// Each has a byte for each cell. Pieces and cages are given by number, and only if they were drawn.
struct nf_made {
  uint8_t puzzle[256], solution[256], pieces[256], cages[256];
};

NF_EXPORT size_t nf_variant_workshop_size(void);

// The nf_level of a grid that is known to have exactly one solution.
NF_EXPORT int nf_variant_grade(uint8_t* space, const uint8_t* rules, const uint8_t* grid);

// The puzzle's nf_level, or NF_NO_LEVEL on giving up.
NF_EXPORT int nf_variant_generate(uint8_t* space, const uint8_t* rules, const nf_order* order,
                                  nf_made* made);

// Whether the recipe can make the level at all. Only the smallest boards lack any.
NF_EXPORT int nf_variant_has_level(uint8_t* space, const uint8_t* rules, int draws, int level);
