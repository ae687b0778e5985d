/** The ways in which a game begins: dealt, daily, from a position, or where it was left. */
import { kernel } from "../engine/kernel";
import type { Flaw, Level } from "../engine/puzzle";
import { Draft } from "../storage/draft";
import { games, savedGames } from "./library";
import { game, open, start } from "./session";
import { localDate } from "./state/dates";
import { isSolved, newGame } from "./state/game";
import { bare, boardOf, type Position, sameCells } from "./state/position";

export const today = () => localDate(new Date());

export async function deal(level: Level): Promise<void> {
  start(newGame(await (await kernel()).deal(level), "dealt", today()));
}

/** Today's puzzle of a level, as it was left if it has been begun. */
export async function dealDaily(level: Level): Promise<void> {
  const date = today();
  const puzzle = await (await kernel()).daily(level, date);
  const begun = savedGames().find(
    ({ game: it }) => it.origin === "daily" && it.givens === puzzle.givens,
  );
  if (begun) open(begun);
  else start(newGame(puzzle, "daily", date));
}

/** Starts a game from a position if its givens have exactly one solution, or else gives the flaw. */
export async function dealPosition(position: Position): Promise<Flaw | undefined> {
  const { givens, cells } = position;
  const verdict = await (await kernel()).check(givens);
  if (verdict.status !== "unique") return verdict.status;
  const fresh = { ...newGame(verdict.puzzle, "entered", today()), cells };
  const begun = savedGames().find(({ game: it }) => it.givens === givens && !isSolved(it));
  if (sameCells(position, bare(position)) && begun) open(begun);
  else start({ ...fresh, headStart: boardOf(fresh) !== givens || isSolved(fresh) });
  return undefined;
}

/** This tab's own game; or the last one left unfinished; or a new one, at the level last played. */
export async function resume(): Promise<void> {
  if (game.value) return;
  const id = Draft.lastOpened(games);
  const own = id && games.get(id);
  if (id && own) return open({ id, game: own });
  const saved = savedGames();
  const unfinished = saved.find((it) => !isSolved(it.game));
  return unfinished ? open(unfinished) : deal(saved[0]?.game.level ?? "easy");
}
