import { expect, test } from "vitest";
import { clockFace, dayBefore, daysOfMonth, monthAfter, weekdayOf } from "./dates";
import type { Game } from "./game";
import { averageTime, bestTime, dailyStreak, winsLike } from "./records";
import { FRESH, filled, SOLUTION } from "./samples";

const won = (fields: Partial<Game>) => ({ ...filled(FRESH, SOLUTION), ...fields });
const dailies = (...dates: string[]) =>
  dates.map((date) => won({ origin: "daily", date, daily: date }));

test("the best time is the quickest unaided win, and the average leaves out head starts", () => {
  const wins = [
    won({ elapsed: 9000 }),
    won({ elapsed: 7000 }),
    won({ elapsed: 2000, hints: 1 }),
    won({ elapsed: 2000, checks: 1 }),
    won({ elapsed: 1000, headStart: true }),
  ];
  expect([bestTime(wins), averageTime(wins)]).toEqual([7000, 5000]);
});

test("a puzzle counts once, at its own level, and not at all if it arrived solved", () => {
  const [first, again] = [won({ savedAt: 1 }), won({ savedAt: 2 })];
  expect(winsLike([again, first, FRESH], FRESH)).toEqual([first]);
  expect(winsLike([first], { ...FRESH, level: "hard" })).toEqual([]);
  expect(winsLike([won({ headStart: true })], FRESH)).toEqual([]);
});

test("a streak counts days in a row, each once, across the end of a month", () => {
  const games = dailies("2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01", "2028-03-01");
  expect(dailyStreak(games, "2028-03-01")).toBe(3);
});

test("a streak stands until a whole day is missed", () => {
  expect(dailyStreak(dailies("2027-03-01"), "2027-03-02")).toBe(1);
  expect(dailyStreak(dailies("2027-03-01"), "2027-03-03")).toBe(0);
});

test("only solved dailies make a streak", () => {
  expect(dailyStreak([won({}), { ...FRESH, daily: FRESH.date }], FRESH.date)).toBe(0);
});

test("dates and times read as people write them", () => {
  expect([monthAfter("2027-01", -1), daysOfMonth("2028-02").length]).toEqual(["2026-12", 29]);
  expect(["2027-03-01", "2027-03-07"].map(weekdayOf)).toEqual([1, 7]);
  expect(dayBefore("2027-01-01")).toBe("2026-12-31");
  expect([999, 247_000, 3_847_000].map(clockFace)).toEqual(["0:00", "4:07", "1:04:07"]);
});
