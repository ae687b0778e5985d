// The C interface of the grader and the recipe.
#include "recipe.h"

using namespace NF_PATH;
using namespace NF_PATH::variants;

namespace {

// Up to this side, the harder levels are rare or impossible.
constexpr int kSmallSide = 6;

Workshop& workshop_in(u8* space) {
  return *reinterpret_cast<Workshop*>(__builtin_align_up(space, alignof(Workshop)));
}

}  // namespace

size_t nf_variant_workshop_size() { return sizeof(Workshop) + alignof(Workshop); }

int nf_variant_grade(u8* space, const u8* table, const u8* grid) {
  Workshop& workshop = workshop_in(space);
  workshop.rules.read(table, Rules::kAsStated);
  workshop.grader.load(workshop.rules, workshop.rules.cages.size);
  return workshop.grader.level_of(grid);
}

int nf_variant_generate(u8* space, const u8* table, const nf_order* order, nf_made* made) {
  const int grids = order->draws & NF_DRAWS_CAGES ? 2000 : table[0] <= kSmallSide ? 100000 : 5000;
  return Recipe(workshop_in(space), table, *order, *made).make(grids);
}

int nf_variant_has_level(u8* space, const u8* table, int draws, int level) {
  if (table[0] > kSmallSide) return true;
  const nf_order order = {0, 0, draws, level, NF_ASYMMETRIC, false};
  nf_made made;
  const int grids = draws & NF_DRAWS_CAGES ? 300 : table[0] == 4 ? 1000 : 5000;
  return Recipe(workshop_in(space), table, order, made).make(grids) == level;
}
