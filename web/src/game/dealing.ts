/** The ways in which a game begins: dealt, daily, from a position, or where it was left. */
import type { Flaw, Level } from "../engine/puzzle";
import { mentionReplaced } from "../shell/notices";
import { Draft } from "../storage/draft";
import { newId } from "../storage/shelf";
import { pauseAsBeforeReload } from "./clock";
import { checkPuzzle, type Dealt, dealPuzzle } from "./dealer";
import {
  dropOldUntouchedGames,
  games,
  idOf,
  type Saved,
  savedGames,
  unfinishedGames,
} from "./library";
import { currentId, game, open, start } from "./session";
import { localDate } from "./state/dates";
import { type Game, isSolved, newGame } from "./state/game";
import { CLASSIC_KIND, gameName, isClassic, type Kind, kindOf } from "./state/kinds";
import { bare, boardOf, type Position, puzzleKey, sameCells } from "./state/position";
import { arrivedSolved } from "./state/records";

export const today = () => localDate(new Date());

let latestRequest: Promise<Dealt> | undefined;

/** Gives nothing if, while it was being dealt, the player has asked for or opened another game. */
async function dealIfStillWanted(level: Level, kind: Kind, date?: string) {
  const [request, askedIn] = [dealPuzzle(level, kind, date), currentId()];
  latestRequest = request;
  const dealt = await request;
  return request === latestRequest && askedIn === currentId() ? dealt : undefined;
}

export async function deal(level: Level, kind: Kind): Promise<void> {
  const dealt = await dealIfStillWanted(level, kind);
  if (dealt) begin(newGame(dealt.puzzle, "dealt", today(), dealt.layout));
}

/** A day's puzzle, as it was left if it has been begun. */
export async function dealDaily(level: Level, kind: Kind, date: string): Promise<void> {
  const dealt = await dealIfStillWanted(level, kind, date);
  if (!dealt) return;
  const fresh = newGame(dealt.puzzle, "daily", date, dealt.layout);
  const begun = gamesOf(fresh).find(({ game: it }) => it.daily && !arrivedSolved(it));
  if (begun) switchTo(begun);
  else begin(fresh);
}

/** Starts a game from a position if its givens have exactly one solution, or else gives the flaw. */
export async function dealPosition(position: Position): Promise<Flaw | undefined> {
  const { layout, givens, cells } = position;
  const verdict = await checkPuzzle(layout, givens);
  if (verdict.status !== "unique") return verdict.status;
  const daily = await dayOf(position, verdict.puzzle.level);
  const fresh: Game = {
    ...newGame(verdict.puzzle, daily ? "daily" : "entered", daily ?? today(), layout),
    cells,
    headStart: boardOf(position) !== givens,
  };
  const begun = gameFor(fresh);
  if (begun) switchTo(begun);
  else begin(fresh);
  return undefined;
}

/** This tab's own game; or the last one left unfinished; or a new one, at the level last played. */
export async function resume(): Promise<void> {
  if (game.value) return;
  const id = Draft.lastOpened(games);
  const own = id && games.get(id);
  if (id && own) return pauseAsBeforeReload(() => open({ id, game: own }));
  const [unfinished] = unfinishedGames();
  return unfinished ? open(unfinished) : deal(savedGames()[0]?.game.level ?? "easy", CLASSIC_KIND);
}

/** Opens a saved game in place of this one, and says where this one went. */
export function switchTo(saved: Saved): void {
  if (saved.id !== currentId()) replacing(() => open(saved));
}

function begin(fresh: Game): void {
  const usual = idOf(fresh);
  replacing(() => start({ id: games.has(usual) ? newId() : usual, game: fresh }));
  dropOldUntouchedGames();
}

function replacing(replace: () => void): void {
  const [id, left] = [currentId(), game.value];
  replace();
  if (!id || !left || isSolved(left)) return;
  mentionReplaced(`Your ${gameName(left)} game is in Saved games.`, () => {
    const stored = games.get(id);
    if (stored) open({ id, game: stored });
    else start({ id, game: left });
  });
}

const gamesOf = (position: Position) =>
  savedGames().filter((saved) => puzzleKey(saved.game) === puzzleKey(position));

/** The saved game that a position stands for, so that opening a link twice adds nothing. */
function gameFor(fresh: Game): Saved | undefined {
  const copies = gamesOf(fresh).filter((saved) => isSolved(saved.game) === isSolved(fresh));
  if (sameCells(fresh, bare(fresh))) return copies[0];
  const playedOnFromIt = ({ id }: Saved) => id === idOf(fresh);
  return copies.find((saved) => sameCells(saved.game, fresh)) ?? copies.find(playedOnFromIt);
}

/** The day whose daily this is. A link's word is checked, and today's is known without one. */
async function dayOf(position: Position, level: Level): Promise<string | undefined> {
  const kind = kindOf(position.layout);
  const date = position.daily ?? (isClassic(kind) ? today() : undefined);
  const dealt = date && (await dealPuzzle(level, kind, date).catch(() => undefined));
  const same =
    dealt && puzzleKey({ ...dealt.puzzle, layout: dealt.layout }) === puzzleKey(position);
  return same ? date : undefined;
}
