// The C interface of the search.
#include "search.h"

using namespace NF_PATH;
using namespace NF_PATH::variants;

namespace {

struct Space {
  Rules rules;
  Search search;
};

}  // namespace

size_t NF_FUNCTION(variant_search_size)() { return sizeof(Space) + alignof(Space); }

int NF_FUNCTION(variant_search)(u8* space, const u8* table, const u8* grid, const uint16_t* allowed,
                                int64_t limit, int64_t most_dead_ends, u8* solutions,
                                nf_progress* progress) {
  auto& [rules, search] = *reinterpret_cast<Space*>(__builtin_align_up(space, alignof(Space)));
  if (table) {
    rules.read(table, Rules::kWithImpliedUnits);
    search.load(rules);
  }
  if (grid) search.start(grid, allowed);
  while (search.found < limit && search.advance(most_dead_ends)) {
    if (solutions) search.board().write(solutions + (search.found - 1) * rules.cell_count);
  }
  *progress = {search.found, search.dead_ends};
  return search.is_finished;
}
