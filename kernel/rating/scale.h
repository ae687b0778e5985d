// Sudoku Explainer's scale: the techniques in the order that they are tried, and their values.
//
// Values are in tenths. A few techniques are tried before others of lower value, as in the
// Explainer.
#pragma once

#include "direct.h"
#include "position.h"

namespace ninefold::rating {

// A way to fill a cell without pencil marks. These come first, in order of value.
struct DirectRung {
  Tenths value;
  char technique[24];
  Direct step;
};

inline constexpr DirectRung kDirectRungs[] = {
    {10, "full-house", kFullHouse},     {12, "hidden-single", kBoxSingle},
    {15, "hidden-single", kLineSingle}, {17, "direct-pointing", kPointing},
    {19, "direct-claiming", kClaiming}, {20, "direct-hidden-pair", kHiddenPair},
    {23, "naked-single", kNakedSingle}, {25, "direct-hidden-triple", kHiddenTriple},
};

enum class Family {
  kPointing,
  kClaiming,
  kNakedSubset,
  kHiddenSubset,
  kFish,
  kStrongLinks,
  kPivotWing,
  kLargeWing,
  kUniqueLoop,
  kGrave,
  kAlignedExclusion,
  kSimpleChain,
  kNishio,
  kCases,
  kDynamicChain,
};

struct Rung {
  Tenths value;  // the least that it costs; a move's shape or length may add to it
  Family family;
  int size = 0;            // in cells, lines or links; for a dynamic chain, its level of Help
  bool is_classic = true;  // whether Sudoku Explainer 1.2.1 has it too
};

constexpr bool kSukakuOnly = false;

inline constexpr Rung kRungs[] = {
    {26, Family::kPointing},
    {28, Family::kClaiming},
    {30, Family::kNakedSubset, 2},
    {32, Family::kFish, 2},
    {34, Family::kHiddenSubset, 2},
    {36, Family::kNakedSubset, 3},
    {38, Family::kFish, 3},
    {40, Family::kHiddenSubset, 3},
    {40, Family::kStrongLinks, 2, kSukakuOnly},
    {42, Family::kPivotWing, 2},
    {44, Family::kPivotWing, 3},
    {45, Family::kUniqueLoop},
    {50, Family::kNakedSubset, 4},
    {52, Family::kFish, 4},
    {54, Family::kHiddenSubset, 4},
    {54, Family::kStrongLinks, 3, kSukakuOnly},
    {55, Family::kLargeWing, 4, kSukakuOnly},
    {56, Family::kGrave},
    {58, Family::kStrongLinks, 4, kSukakuOnly},
    {62, Family::kLargeWing, 5, kSukakuOnly},
    {62, Family::kAlignedExclusion, 2},
    {66, Family::kLargeWing, 6, kSukakuOnly},
    {65, Family::kSimpleChain},
    {75, Family::kLargeWing, 7, kSukakuOnly},
    {75, Family::kAlignedExclusion, 3},
    {75, Family::kNishio},
    {80, Family::kCases},
    {85, Family::kDynamicChain, 0},
    {90, Family::kDynamicChain, 1},
    {95, Family::kDynamicChain, 2},
    {100, Family::kDynamicChain, 3},
    {105, Family::kDynamicChain, 4},
};

constexpr int kRungCount = sizeof kRungs / sizeof *kRungs;

// What a chain's length adds: a tenth for each of 4, 6, 8, 12, 16, 24, 32 ... that it exceeds by
// more than two nodes.
constexpr Tenths length_bonus(int nodes) {
  Tenths bonus = 0;
  for (int threshold = 4; nodes - 2 > threshold; ++bonus)
    threshold = bonus % 2 ? threshold * 4 / 3 : threshold * 3 / 2;
  return bonus;
}

static_assert(length_bonus(6) == 0 && length_bonus(7) == 1 && length_bonus(15) == 4);

}  // namespace ninefold::rating
