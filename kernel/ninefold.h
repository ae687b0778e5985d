// The kernel's C interface. Nothing here allocates or keeps state, so any thread may call it.
//
// A grid is 81 bytes, row by row: 0 for an empty cell, or 1 to 9. With `text` set, cells are the
// characters '.', '0' and '1' to '9' instead. Cells are validated; pointers and sizes are trusted.
//
// The native library holds each NF_FUNCTION once per vector path, as nf_baseline_solve,
// nf_avx2_solve and nf_avx512_solve. Every other target has the baseline names only.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define NF_EXPORT extern "C" __declspec(dllexport)
#else
#define NF_EXPORT extern "C" __attribute__((visibility("default")))
#endif

#ifndef NF_PATH
#define NF_PATH baseline
#endif
#define NF_JOIN(path, name) nf_##path##_##name
#define NF_EXPAND(path, name) NF_JOIN(path, name)
#define NF_FUNCTION(name) NF_EXPAND(NF_PATH, name)

enum nf_path { NF_BASELINE, NF_AVX2, NF_AVX512 };
enum nf_status { NF_NONE, NF_UNIQUE, NF_MULTIPLE, NF_CLASH, NF_UNREADABLE };
enum nf_level { NF_NO_LEVEL, NF_EASY, NF_MEDIUM, NF_HARD, NF_EXPERT };
enum nf_symmetry { NF_ASYMMETRIC, NF_HALF_TURN, NF_QUARTER_TURN, NF_MIRROR, NF_DIAGONAL };

// The widest nf_path that this processor and its operating system can run.
NF_EXPORT int nf_widest_path(void);

// ---- One grid ----

// Returns an nf_status, and writes the first solution in row order if there is one, as digits.
NF_EXPORT int NF_FUNCTION(solve)(const uint8_t* grid, int text, uint8_t* solution);

// The number of solutions, up to `limit`, or -1 if unreadable. Unless `solution` is null it gets
// the first one met, which may differ between releases.
NF_EXPORT int32_t NF_FUNCTION(count)(const uint8_t* grid, int32_t limit, uint8_t* solution);

// The nf_level; NF_NO_LEVEL unless the grid has exactly one solution.
NF_EXPORT int NF_FUNCTION(grade)(const uint8_t* grid);

// ---- Batches: `rows` grids, one every `stride` bytes ----

// Each of these, and `walk_count`, works in a `room` of this many bytes, which may hold anything.
NF_EXPORT size_t NF_FUNCTION(room_size)(void);

// Writes an nf_status and a solution for each row: 81 digits, or with `text` 81 characters and a
// newline. A row without a solution gets zeros.
NF_EXPORT void NF_FUNCTION(solve_rows)(const uint8_t* grids, size_t rows, size_t stride, int text,
                                       uint8_t* solutions, uint8_t* statuses, uint8_t* room);

NF_EXPORT void NF_FUNCTION(count_rows)(const uint8_t* grids, size_t rows, size_t stride, int text,
                                       int32_t limit, int32_t* counts, uint8_t* room);

NF_EXPORT void NF_FUNCTION(grade_rows)(const uint8_t* grids, size_t rows, size_t stride, int text,
                                       uint8_t* levels, uint8_t* statuses, uint8_t* room);

// ---- A search that the caller can pause, held in `walk_size` bytes that must not move ----

NF_EXPORT size_t NF_FUNCTION(walk_size)(void);
NF_EXPORT void NF_FUNCTION(walk_start)(uint8_t* walk, const uint8_t* grid, int in_row_order);

// Writes the next solution, or returns 0 when none is left.
NF_EXPORT int NF_FUNCTION(walk_next)(uint8_t* walk, uint8_t* solution);

// Counts further solutions: `enough` and perhaps some more, or fewer when no others are left.
NF_EXPORT int32_t NF_FUNCTION(walk_count)(uint8_t* walk, int32_t enough, uint8_t* room);

// ---- The frozen recipe. Both return the puzzle's nf_level, or NF_NO_LEVEL on giving up ----

// Puzzle number `index`, from 0, of a seed. `level` may be NF_NO_LEVEL, for any, when `minimal`
// is set. `grids` is the budget: how many full grids may be dug.
NF_EXPORT int NF_FUNCTION(generate)(uint64_t seed, uint64_t index, int level, int symmetry,
                                    int minimal, int32_t grids, uint8_t* puzzle, uint8_t* solution);

NF_EXPORT int NF_FUNCTION(daily)(int year, int month, int day, int level, uint8_t* puzzle,
                                 uint8_t* solution);
