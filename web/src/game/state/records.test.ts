import { expect, test } from "vitest";
import { clockFace, dayBefore } from "./dates";
import type { Game } from "./game";
import { bestTime, dailyStreak } from "./records";
import { FRESH, filled, SOLUTION } from "./samples";

const won = (fields: Partial<Game>) => ({ ...filled(FRESH, SOLUTION), ...fields });
const dailies = (...dates: string[]) => dates.map((date) => won({ origin: "daily", date }));

test("the best time is the quickest unaided win at the level", () => {
  const games = [
    won({ elapsed: 900 }),
    won({ elapsed: 700 }),
    won({ elapsed: 100, hints: 1 }),
    won({ elapsed: 100, headStart: true }),
    { ...FRESH, elapsed: 100 },
  ];
  expect(bestTime(games, "easy")).toBe(700);
  expect(bestTime(games, "hard")).toBeUndefined();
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
  expect(dailyStreak([won({}), { ...FRESH, origin: "daily" }], FRESH.date)).toBe(0);
});

test("dates and times read as people write them", () => {
  expect(dayBefore("2027-01-01")).toBe("2026-12-31");
  expect([999, 247_000, 3_847_000].map(clockFace)).toEqual(["0:00", "4:07", "1:04:07"]);
});
