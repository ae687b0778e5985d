import { expect, test } from "vitest";
import { CLASSIC } from "../../board/layout";
import { isSolved, redo, rewind, undo, wrongCells } from "./game";
import { erase } from "./moves";
import { boardOf } from "./position";
import { after, FRESH, filled, SOLUTION } from "./samples";

test("undo and redo walk the moves one at a time", () => {
  const one = after(FRESH, "R1C3=4");
  const two = after(one, "R1C4=6");
  expect(undo(two).cells).toEqual(one.cells);
  expect(undo(undo(two)).cells).toEqual(FRESH.cells);
  expect(redo(redo(undo(undo(two))))).toEqual(two);
});

test("undo and redo stop at the ends of the history", () => {
  expect(undo(FRESH)).toBe(FRESH);
  expect(redo(FRESH)).toBe(FRESH);
});

test("a new move forgets what could be redone", () => {
  expect(after(undo(after(FRESH, "R1C3=4")), "R1C4=6").future).toEqual([]);
});

test("a digit can be lawful and still wrong", () => {
  expect(wrongCells(after(FRESH, "R1C3=1", "R1C4=6"))).toEqual([CLASSIC.parseCell("R1C3")]);
});

test("rewind stops just before the first mistake, and redo leads back", () => {
  const sound = after(FRESH, "R1C4=6");
  const astray = after(sound, "R1C3=1", "R1C6=8", "R2C2=4", "R1C7=9");
  expect(rewind(astray).cells).toEqual(sound.cells);
  expect(redo(redo(redo(redo(rewind(astray)))))).toEqual(astray);
});

test("rewind does not go back to a mistake that was put right at once", () => {
  const mended = after(erase(after(FRESH, "R1C3=1"), [CLASSIC.parseCell("R1C3")]), "R1C4=6");
  expect(rewind(mended)).toBe(mended);
  expect(boardOf(rewind(after(mended, "R2C2=4")))).toBe(boardOf(mended));
});

test("only the solution solves the game", () => {
  expect(isSolved(filled(FRESH, SOLUTION))).toBe(true);
  expect(isSolved(after(filled(FRESH, SOLUTION), "R1C3=1"))).toBe(false);
});
