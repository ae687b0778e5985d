/** The saved games. */
import * as expect from "../storage/expect";
import { Shelf } from "../storage/shelf";
import { type Game, isSolved, isTouched } from "./state/game";
import { writeFragment } from "./state/links";
import { mergeGames } from "./state/merge";
import { type Position, puzzleKey } from "./state/position";
import { solvedAmong } from "./state/records";
import { packGame, parseGame, SAVE_VERSION } from "./state/saves";

export interface Saved {
  id: string;
  game: Game;
}

/** So many dealt games without a move are kept. Others like them can always be dealt. */
const MOST_UNTOUCHED = 3;

export const games = new Shelf<Game>("game", SAVE_VERSION, parseGame, packGame, mergeGames);

/** Each game's clock. It is kept apart, so that a tick never overwrites a move. */
const clocks = new Shelf<number>(
  "clock",
  2,
  (data) => expect.whole(expect.record(data).elapsed),
  (elapsed) => ({ elapsed }),
  Math.max,
);

/** The most recently played comes first. */
export function savedGames(): Saved[] {
  const saved = games.list().map(({ id, value }) => ({ id, game: value }));
  return saved.sort((a, b) => b.game.savedAt - a.game.savedAt);
}

export const everyGame = () => savedGames().map(({ game }) => game);

/** A copy that was left behind when its puzzle was won elsewhere is not waiting to be finished. */
export function unfinishedGames(): Saved[] {
  const wins = solvedAmong(everyGame()).reverse();
  const wonAt = new Map(wins.map((win) => [puzzleKey(win), win.savedAt]));
  return savedGames().filter(
    ({ game }) => !isSolved(game) && game.savedAt > (wonAt.get(puzzleKey(game)) ?? -1),
  );
}

/** The same on every device, so that a daily or a link begun on two of them merges into one game. */
export function idOf(start: Position): string {
  let hash = 0xcbf29ce484222325n; // FNV-1a
  for (const character of writeFragment(start)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/** The furthest that any tab or device has run this game's clock. */
export function elapsedIn({ id, game }: Saved): number {
  return isSolved(game) ? game.elapsed : Math.max(game.elapsed, clocks.get(id) ?? 0);
}

export const saveClock = (id: string, elapsed: number) => clocks.put(id, elapsed);
export const forgetClock = (id: string) => clocks.remove(id);

/** The returned function brings it back. */
export function deleteGame(id: string): () => void {
  const undos = [games.remove(id), clocks.remove(id)];
  return () => {
    for (const undo of undos) undo();
  };
}

export function dropOldUntouchedGames(): void {
  const untouched = savedGames().filter(
    ({ game }) => game.origin === "dealt" && !isTouched(game) && !isSolved(game),
  );
  for (const { id } of untouched.slice(MOST_UNTOUCHED)) deleteGame(id);
}
