import { python, pythonAside } from "../engine/python";
import { setScore } from "./session";
import type { Game, Score } from "./state/game";

/** Has Python score a game, unless the returned function is called first. */
export function requestScore({ givens, level }: Game): () => void {
  const leaving = new AbortController();
  // An Expert puzzle can take seconds, which a hint must not spend in the queue behind it.
  const asking =
    level === "expert"
      ? pythonAside<Score>("puzzles.score", { givens }, leaving.signal)
      : python<Score>("puzzles.score", { givens });
  asking.then(
    (score) => setScore(givens, score),
    () => {}, // The level stands alone until the game is next opened.
  );
  return () => leaving.abort();
}
