import { python, pythonAside } from "../engine/python";
import { setScore } from "./session";
import type { Score } from "./state/game";

/** Has Python score a puzzle, unless the returned function is called first. */
export function requestScore(givens: string): () => void {
  const leaving = new AbortController();
  findScore(givens, leaving.signal).then(
    (score) => setScore(givens, score),
    () => {}, // The level stands alone until the game is next opened.
  );
  return () => leaving.abort();
}

async function findScore(givens: string, abort: AbortSignal): Promise<Score> {
  const quick = await python<Score>("puzzles.score", { givens, quick: true });
  // The hardest puzzles take seconds, which a hint must not spend in the queue behind them.
  return quick.exact ? quick : pythonAside("puzzles.score", { givens, quick: false }, abort);
}
