import { connect } from "../engine/connect";
import type { ScorerWorker } from "../engine/scorer.worker";
import workerUrl from "../engine/scorer.worker?worker&url";
import { setScore } from "./session";

/** Long enough for the board to be drawn first. */
const HEAD_START_MS = 100;

/**
 * Scores a puzzle, unless the returned function is called first. Each puzzle gets a worker of its
 * own, because the hardest take seconds and only ending the worker can interrupt that.
 */
export function requestScore(givens: string): () => void {
  const timer = setTimeout(() => (cancel = startScoring(givens)), HEAD_START_MS);
  let cancel = () => clearTimeout(timer);
  return () => cancel();
}

function startScoring(givens: string): () => void {
  const { started, end } = connect<ScorerWorker>(workerUrl);
  started
    .then((scorer) => scorer.score(givens))
    .then(
      (score) => setScore(givens, score),
      () => {}, // The level stands alone until the game is next opened.
    )
    .finally(end);
  return end;
}
