/** Best times and the daily streak, worked out from the saved games themselves. */
import type { Level } from "../../engine/puzzle";
import { dayBefore } from "./dates";
import { type Game, isSolved } from "./game";

export const isUnaided = (game: Game) => game.hints === 0 && !game.headStart;

export function solvedAt(games: readonly Game[], level: Level): Game[] {
  return games.filter((game) => game.level === level && isSolved(game));
}

/** The quickest unaided win, in milliseconds. */
export function bestTime(games: readonly Game[], level: Level): number | undefined {
  const times = solvedAt(games, level)
    .filter(isUnaided)
    .map((game) => game.elapsed);
  return times.length ? Math.min(...times) : undefined;
}

/** The days in a row with a daily solved. It stands until a whole day has been missed. */
export function dailyStreak(games: readonly Game[], today: string): number {
  const won = new Set(
    games.filter((it) => it.origin === "daily" && isSolved(it)).map((it) => it.date),
  );
  let streak = 0;
  for (let day = won.has(today) ? today : dayBefore(today); won.has(day); day = dayBefore(day)) {
    streak += 1;
  }
  return streak;
}
