/** Wins, times and the daily streak, worked out from the saved games themselves. */
import { dayBefore } from "./dates";
import { type Game, isSolved } from "./game";
import { isOfKind, kindOf } from "./kinds";
import { puzzleKey } from "./position";

/** Version 1 logged no moves, so there a board that arrived solved shows only by its clock. */
const INSTANT_MS = 1000;

export const arrivedSolved = (game: Game) =>
  isSolved(game) && game.headStart && !game.log.length && game.elapsed < INSTANT_MS;

export const isUnaided = (game: Game) => !game.hints && !game.checks && !game.headStart;

/** The help that a game had, such as "2 hints and a head start"; empty if it had none. */
export function helpIn({ hints, checks, headStart }: Game): string {
  const helps = [
    hints && (hints === 1 ? "a hint" : `${hints} hints`),
    checks && (checks === 1 ? "a check" : `${checks} checks`),
    headStart && "a head start",
  ].filter(Boolean);
  return [helps.slice(0, -1).join(", "), helps.at(-1)].filter(Boolean).join(" and ");
}

/** The wins from first to last. A puzzle counts once, however many copies of it were solved. */
export function winsAmong(games: readonly Game[]): Game[] {
  const wins = new Map<string, Game>();
  for (const game of solvedAmong(games).sort((a, b) => a.savedAt - b.savedAt)) {
    if (!wins.has(puzzleKey(game))) wins.set(puzzleKey(game), game);
  }
  return [...wins.values()];
}

/** The wins that a game is compared with: those of its size, kind and level. */
export function winsLike(games: readonly Game[], { layout, level }: Game): Game[] {
  return winsAmong(games).filter((it) => it.level === level && isOfKind(it, kindOf(layout)));
}

/** The quickest unaided win, in milliseconds. */
export function bestTime(wins: readonly Game[]): number | undefined {
  const times = wins.filter(isUnaided).map(({ elapsed }) => elapsed);
  return times.length ? Math.min(...times) : undefined;
}

/** Of the wins that began from the givens, helped or not. */
export function averageTime(wins: readonly Game[]): number | undefined {
  const times = wins.filter(({ headStart }) => !headStart).map(({ elapsed }) => elapsed);
  return times.length ? times.reduce((sum, time) => sum + time) / times.length : undefined;
}

/** The days in a row with a daily solved. It stands until a whole day has been missed. */
export function dailyStreak(games: readonly Game[], today: string): number {
  const won = new Set(solvedAmong(games).map(({ daily }) => daily));
  let streak = 0;
  for (let day = won.has(today) ? today : dayBefore(today); won.has(day); day = dayBefore(day)) {
    streak += 1;
  }
  return streak;
}

export const solvedAmong = (games: readonly Game[]) =>
  games.filter((game) => isSolved(game) && !arrivedSolved(game));
