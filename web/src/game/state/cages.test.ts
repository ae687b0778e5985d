import { expect, test } from "vitest";
import { digitsIn } from "../../board/geometry";
import { type Group, layoutOf } from "../../board/layout";
import { brokenCages, combinations, strikeOf, sumOf } from "./cages";
import { newGame, redo, undo } from "./game";
import { fillNotes, restart, strike } from "./moves";
import { after, FRESH, notesIn } from "./samples";
import { packGame, parseGame } from "./saves";

/** 12 over R1C1 to R1C3, and 9 over R1C4 and R1C5. */
const LAYOUT = layoutOf("9:cages=12aaabac9adae");
const [TWELVE, NINE] = LAYOUT.cages as [Group, Group];
const KILLER = newGame({ ...FRESH, givens: ".".repeat(81) }, "dealt", FRESH.date, LAYOUT);

const listed = (...placed: string[]) =>
  combinations(after(KILLER, ...placed), TWELVE).map((set) => digitsIn(set).join(""));

test("a cage's combinations narrow with the digits in it and round it", () => {
  expect(listed()).toEqual(["129", "138", "147", "156", "237", "246", "345"]);
  expect(listed("R1C1=5")).toEqual(["156", "345"]);
  expect(listed("R1C1=5", "R2C2=6")).toEqual(["345"]);
  expect(listed("R1C1=5", "R1C2=5")).toEqual([]);
});

test("fill notes leaves out the digits that no combination has", () => {
  const noted = fillNotes(after(KILLER, "R1C1=5"), "notes");
  expect([notesIn(noted, "R1C2"), notesIn(noted, "R1C4")]).toEqual([
    [1, 3, 4, 6],
    [1, 2, 3, 6, 7, 8],
  ]);
});

test("a selection's sum is what its whole cages and its digits fix", () => {
  expect(sumOf(KILLER, [0, 1, 2, 3, 4])).toEqual({ sum: 21, left: [] });
  expect(sumOf(KILLER, [0, 1, 2, 3])).toEqual({ sum: 12, left: [3] });
  expect(sumOf(after(KILLER, "R1C5=2", "R2C1=6"), [0, 1, 2, 3, 9])).toEqual({ sum: 25, left: [] });
});

test("a cage is broken by digits that pass its total, or fill it and fall short", () => {
  expect(brokenCages(after(KILLER, "R1C4=9"))).toEqual([NINE]);
  expect(brokenCages(after(KILLER, "R1C4=1", "R1C5=2"))).toEqual([NINE]);
  expect(brokenCages(after(KILLER, "R1C4=1", "R1C5=8", "R1C1=9"))).toEqual([]);
});

test("striking out is a move, which is saved, undone, and cleared by a restart", () => {
  const struck = strike(KILLER, strikeOf(NINE, 0b11000));
  const loaded = parseGame(JSON.parse(JSON.stringify(packGame(struck))));
  const games = [loaded, undo(loaded), redo(undo(loaded)), restart(loaded), undo(restart(loaded))];
  expect(games.map((game) => game.struck.length)).toEqual([1, 0, 1, 0, 1]);
});
