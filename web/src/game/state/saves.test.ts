import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { undo } from "./game";
import { fillNotes, paint } from "./moves";
import { after, FRESH, SOLUTION } from "./samples";
import { packGame, parseGame } from "./saves";

const PLAYED = undo(
  after(paint(fillNotes(fillNotes(FRESH, "notes"), "centre"), [2], 6), "R1C3=4", "R1C4=6"),
);
const stored = () => JSON.parse(JSON.stringify(packGame(PLAYED)));

test("a saved game comes back whole, history and all", () => {
  expect(parseGame(stored())).toEqual(PLAYED);
});

test("every game of version 1 migrates, and comes back the same from version 2", () => {
  const file = readFileSync("../tests/browser/game/fixtures/saves-v1.json", "utf8");
  const saves = Object.entries<string>(JSON.parse(file).saves);
  const old = saves.filter(([key]) => key.startsWith("game.")).map(([, it]) => JSON.parse(it).data);
  expect(old).toHaveLength(2);
  for (const data of old) {
    const packed = packGame(parseGame(data, 1));
    expect(packed).toMatchObject({ ...data, rules: "9", log: [] });
    expect(parseGame(packed)).toEqual(parseGame(data, 1));
  }
});

test.each(Object.keys(stored()))("a save without its %s is damaged", (field) => {
  expect(() => parseGame({ ...stored(), [field]: undefined })).toThrow();
});

test.each([
  ["a solution that breaks a rule", { solution: `${SOLUTION.slice(0, 2)}5${SOLUTION.slice(3)}` }],
  ["a given that the solution lacks", { givens: `9${FRESH.givens.slice(1)}` }],
  ["too few cells", { cells: stored().cells.slice(0, 80) }],
  ["a digit past 9", { cells: stored().cells.with(2, 12) }],
  ["a move off the board", { past: [[[81, 0, 1]]] }],
  ["a move that changes a given", { past: [[[0, 0, 5]]] }],
  ["a clock before zero", { elapsed: -1 }],
  ["an unknown level", { level: "evil" }],
])("a save with %s is damaged", (_, damage) => {
  expect(() => parseGame({ ...stored(), ...damage })).toThrow();
});
