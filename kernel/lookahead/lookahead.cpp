// Ranks the splits of a board by the length of proof that each is likely to lead to.
//
// A survey tries every promising candidate with singles alone, and guesses a cost for each split.
// The best few are then played out: the whole proof below each is counted, always taking the
// survey's first choice. Only integers are used, so every machine ranks alike.
#include "lookahead/board.h"
#include "ninefold.h"

namespace ninefold::lookahead {
namespace {

constexpr int kMaxWidth = 32;
constexpr int32_t kUnknown = 1 << 28;

// A requirement to split, and the steps that the proof is then expected to take.
struct Estimate {
  int32_t requirement, steps;
};

// The splits with the fewest steps so far, best first.
struct Shortlist {
  Estimate estimates[kMaxWidth + 1];
  int size;

  void offer(Estimate estimate, int width) {
    int at = size;
    for (; at > 0 && estimates[at - 1].steps > estimate.steps; at--)
      estimates[at] = estimates[at - 1];
    estimates[at] = estimate;
    size += size < width;
  }
};

// A step for each branch, and another to close each branch that repeats a digit.
int steps_to_split(const Board& board, int requirement) {
  int branches = 0;
  for (const int candidate : kCover.members[requirement]) branches += !board.filled[candidate / 9];
  return 2 * branches - board.left[requirement];
}

// A guess at the steps that will close a branch. It falls steeply with the progress made.
int steps_to_close(Outcome outcome) {
  if (outcome.dead) return outcome.placed + 1;
  constexpr int64_t kStuck = 300, kScale = 600;
  int64_t steps = kStuck << 16;
  for (int power = 0; power < 4; power++) steps = steps * kScale / (kScale + outcome.progress);
  return 22 + static_cast<int>(steps >> 16);
}

class Ranker {
 public:
  int32_t rank(const uint8_t* digits, int width, int32_t budget, Estimate* ranked) {
    surveys_ = 0;
    budget_ = budget;
    propagator_.load(boards_[0], digits);
    Shortlist guessed, played;
    survey(0, width, guessed);
    played.size = 0;
    for (int index = 0; index < guessed.size; index++) {
      const int requirement = guessed.estimates[index].requirement;
      // A play-out that cannot come near the best is cut short.
      const int32_t best = played.size ? played.estimates[0].steps : kUnknown;
      const int32_t limit = best == kUnknown ? kUnknown : best + 12;
      played.offer({requirement, play_out(0, requirement, limit)}, width);
    }
    for (int index = 0; index < width; index++) {
      ranked[index] = index < played.size ? played.estimates[index] : Estimate{-1, 0};
    }
    return surveys_;
  }

 private:
  void survey(int depth, int width, Shortlist& best) {
    const Board& board = boards_[depth];
    surveys_++;
    best.size = 0;
    int fewest = kMet;
    for (const int left : board.left) fewest = left < fewest ? left : fewest;
    if (fewest > 9) return;
    for (int16_t& guess : guesses_) guess = 0;
    for (int requirement = 0; requirement < kRequirements; requirement++) {
      if (board.left[requirement] > fewest + 1) continue;
      int32_t steps = steps_to_split(board, requirement);
      for (const int candidate : kCover.members[requirement]) {
        if (!board.alive[candidate]) continue;
        if (!guesses_[candidate]) {
          guesses_[candidate] =
              steps_to_close(propagator_.assume(board, candidate, boards_[depth + 1]));
        }
        steps += guesses_[candidate];
      }
      best.offer({requirement, steps}, width);
    }
  }

  // The steps in a whole proof that starts with this split; kUnknown past the limit or the budget.
  int32_t play_out(int depth, int requirement, int32_t limit) {
    const Board& board = boards_[depth];
    int32_t steps = steps_to_split(board, requirement);
    for (const int candidate : kCover.members[requirement]) {
      if (!board.alive[candidate]) continue;
      const Outcome outcome = propagator_.assume(board, candidate, boards_[depth + 1]);
      if (outcome.dead) {
        steps += outcome.placed + 1;
      } else {
        if (surveys_ >= budget_) return kUnknown;
        survey(depth + 1, 1, next_);
        // Some of the singles on the way are needed further down.
        steps += outcome.placed * 3 / 8;
        if (next_.size) steps += play_out(depth + 1, next_.estimates[0].requirement, limit - steps);
      }
      if (steps >= limit) return kUnknown;
    }
    return steps;
  }

  Board boards_[kCells + 2];
  Propagator propagator_;
  Shortlist next_;
  int16_t guesses_[kCandidates];
  int32_t surveys_, budget_;
};

}  // namespace
}  // namespace ninefold::lookahead

NF_EXPORT size_t nf_lookahead_size(void) { return sizeof(ninefold::lookahead::Ranker); }

// Writes `width` (1 to 32) pairs of a requirement and its likely steps, best first, for a
// clash-free grid; -1 stands for no requirement. Returns the surveys made, which `budget` limits.
NF_EXPORT int32_t nf_lookahead_rank(const uint8_t* digits, int32_t width, int32_t budget,
                                    void* workspace, int32_t* ranked) {
  auto* ranker = static_cast<ninefold::lookahead::Ranker*>(workspace);
  return ranker->rank(digits, width, budget,
                      reinterpret_cast<ninefold::lookahead::Estimate*>(ranked));
}
