/** The saved games. */
import * as expect from "../storage/expect";
import { Shelf } from "../storage/shelf";
import type { Game } from "./state/game";
import { packGame, parseGame, SAVE_VERSION } from "./state/saves";

export interface Saved {
  id: string;
  game: Game;
}

export const games = new Shelf<Game>("game", SAVE_VERSION, parseGame, packGame);

/** The time since a game's last save. It is kept apart, so that a tick never overwrites a move. */
const clocks = new Shelf("clock", 1, (data) => {
  const { savedAt, elapsed } = expect.record(data);
  return { savedAt: expect.whole(savedAt), elapsed: expect.whole(elapsed) };
});

/** The most recently played comes first. */
export function savedGames(): Saved[] {
  const saved = games.list().map(({ id, value }) => ({ id, game: value }));
  return saved.sort((a, b) => b.game.savedAt - a.game.savedAt);
}

export function elapsedIn({ id, game }: Saved): number {
  const clock = clocks.get(id);
  return clock?.savedAt === game.savedAt ? clock.elapsed : game.elapsed;
}

export function saveClock({ id, game }: Saved, elapsed: number): void {
  clocks.put(id, { savedAt: game.savedAt, elapsed });
}

export function forgetClock(id: string): void {
  clocks.remove(id);
}

export function deleteGame(id: string): void {
  games.remove(id);
  forgetClock(id);
}
