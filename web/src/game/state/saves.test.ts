import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lineOf } from "../../board/geometry";
import { layoutOf } from "../../board/layout";
import { newGame, undo } from "./game";
import { fillNotes, paint, place } from "./moves";
import { after, FRESH, SOLUTION } from "./samples";
import { packGame, parseGame } from "./saves";

const PLAYED = undo(
  after(paint(fillNotes(fillNotes(FRESH, "notes"), "centre"), [2], 6), "R1C3=4", "R1C4=6"),
);
const stored = () => JSON.parse(JSON.stringify(packGame(PLAYED)));

test("a saved game comes back whole, history and all", () => {
  expect(parseGame(stored())).toEqual(PLAYED);
});

test("the largest board keeps its highest digit, all its marks and a colour in one cell", () => {
  const layout = layoutOf("16:box=none");
  const solution = lineOf(layout.cells.map((cell) => ((cell + layout.rowOf(cell)) % 16) + 1));
  const blank = newGame(
    { ...FRESH, givens: ".".repeat(256), solution },
    "dealt",
    FRESH.date,
    layout,
  );
  const game = place(paint(fillNotes(fillNotes(blank, "notes"), "centre"), [255], 6), 255, 16);
  const { cells, past } = parseGame(JSON.parse(JSON.stringify(packGame(game))));
  expect(cells[255]).toEqual({ digit: 16, notes: 0xffff, centre: 0xffff, colour: 6 });
  expect(past).toEqual(game.past);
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
