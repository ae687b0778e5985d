/** Two copies of one game, from two devices, made one. Order and repetition make no difference. */
import { type Game, isSolved, isTouched } from "./game";

export function mergeGames(first: Game, second: Game): Game {
  const kept = outranks(second, first) ? second : first;
  if (isSolved(kept)) return kept;
  // Time spent and help taken on either device belong to the game.
  const most = (field: "elapsed" | "hints" | "checks") => Math.max(first[field], second[field]);
  return { ...kept, elapsed: most("elapsed"), hints: most("hints"), checks: most("checks") };
}

function outranks(game: Game, other: Game): boolean {
  const [ours, theirs] = [rank(game), rank(other)];
  const at = ours.findIndex((each, index) => each !== theirs[index]);
  return (ours[at] ?? 0) > (theirs[at] ?? 0);
}

/** The first win; or else the latest state, though any work beats a board that was only opened. */
function rank(game: Game): (number | string)[] {
  const work = JSON.stringify([game.cells, game.past, game.future, game.log, game.taught]);
  if (isSolved(game)) return [2, -game.savedAt, game.elapsed, work];
  return [Number(isTouched(game)), game.savedAt, work];
}
