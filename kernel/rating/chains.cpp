// The searches behind the upper half of the scale. ninefold/kernel/rating.py mirrors the types.
#include "../ninefold.h"
#include "exclusion.h"
#include "nested.h"

namespace ninefold::rating {
namespace {

enum Search : int32_t {
  kXCycle,
  kYCycle,
  kCycle,
  kXChain,
  kChain,
  kNishio,
  kCases,
  kDynamic,  // and after it, one for each kind of Help beyond kNone
};

constexpr int kLastSearch = kDynamic + int(Help::kDynamicChains);
constexpr Links kSimpleLinks[] = {
    {.in_cells = false}, {.in_units = false}, {}, {.in_cells = false}, {}};

// A call returns after about this many nodes, so that the caller can count them and hear Ctrl-C.
constexpr uint64_t kNodesPerCall = 1 << 20;

struct Result {
  uint64_t nodes;
  int32_t length;  // 0 if nothing was found
  int32_t shape;
  int32_t placed;  // a candidate, or -1
  int32_t removals;
  uint16_t removed[kCandidates];
};

struct Workspace {
  CycleSearch cycles;
  ChainSearch chains;
  ForcingSearch<Helper> forcing;
};

template <class Finder>
int scan(Finder& finder, int cell, Result& result) {
  while (cell < kCells && result.nodes < kNodesPerCall) finder.search(cell++, result.nodes);
  return cell;
}

void report(Findings& findings, Result& result) {
  const int conclusion = findings.take_best();
  if (conclusion == kNoNode) return;
  result.length = findings.argument(conclusion).length;
  result.shape = int32_t(findings.argument(conclusion).shape);
  if (is_true(conclusion)) {
    result.placed = candidate_of(conclusion);
  } else {
    result.removed[result.removals++] = uint16_t(candidate_of(conclusion));
  }
}

void report(const CycleSearch& cycles, Result& result) {
  if (!cycles.removals) return;
  result.length = cycles.length;
  result.shape = int32_t(Shape::kCycle);
  for (; result.removals < cycles.removals; ++result.removals)
    result.removed[result.removals] = cycles.removed[result.removals];
}

void start(Workspace& workspace, const uint16_t* masks, int search) {
  Board board;
  board.read(masks);
  if (search <= kCycle) return workspace.cycles.start(board, kSimpleLinks[search]);
  if (search <= kChain) return workspace.chains.start(board, kSimpleLinks[search], true);
  const bool dynamic = search >= kDynamic;
  workspace.forcing.start(board, dynamic ? Forcing::kDynamic : Forcing(search - kNishio));
  workspace.forcing.lemmas.help = dynamic ? Help(search - kDynamic) : Help::kNone;
}

}  // namespace

// The workspace must start as zeros, and may then serve any number of searches, one at a time.
NF_EXPORT size_t nf_rating_workspace_size(void) { return sizeof(Workspace); }

// Looks for the shortest chain of a kind, from `cell` on, and returns the cell to go on from. Cell
// 0 starts a search; 81 ends it, with the chain in `result`.
NF_EXPORT int32_t nf_rating_chain(Workspace* workspace, const uint16_t* masks, int32_t search,
                                  int32_t cell, Result* result) {
  result->nodes = 0;
  result->length = result->removals = 0;
  result->placed = -1;
  if (search < 0 || search > kLastSearch || cell < 0) return kCells;
  if (cell == 0) start(*workspace, masks, search);
  if (search <= kCycle) {
    cell = scan(workspace->cycles, cell, *result);
    if (cell >= kCells) report(workspace->cycles, *result);
  } else if (search <= kChain) {
    cell = scan(workspace->chains, cell, *result);
    if (cell >= kCells) report(workspace->chains.findings, *result);
  } else {
    cell = scan(workspace->forcing, cell, *result);
    if (cell >= kCells) report(workspace->forcing.findings, *result);
  }
  return cell;
}

// Aligned exclusion on two cells or three. Returns how many candidates it wrote to `removed`.
NF_EXPORT int32_t nf_rating_exclusion(const uint16_t* masks, int32_t size, uint16_t* removed) {
  return Exclusion(masks, size == 2 ? 2 : 3).find(removed);
}

}  // namespace ninefold::rating
