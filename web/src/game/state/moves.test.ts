import { expect, test } from "vitest";
import { bit } from "../../board/geometry";
import { CLASSIC } from "../../board/layout";
import { contentOf, type Game, newGame, undo } from "./game";
import { erase, fillNotes, paint, place, restart, toggleNote } from "./moves";
import { boardOf } from "./position";
import { after, FRESH, GIVENS, notesIn } from "./samples";

const { parseCell, peersOf } = CLASSIC;
const R1C3 = parseCell("R1C3");
const R1C4 = parseCell("R1C4");
const NOTED = fillNotes(FRESH, "notes");

test("a given cannot be overwritten, erased or noted", () => {
  expect(place(FRESH, 0, 1)).toBe(FRESH);
  expect(erase(FRESH, [0])).toBe(FRESH);
  expect(toggleNote(FRESH, [0], 1, "notes")).toBe(FRESH);
});

test("fill notes pencils in the digits that no peer holds", () => {
  expect(notesIn(NOTED, "R1C3")).toEqual([1, 2, 4]);
  expect(notesIn(NOTED, "R5C5")).toEqual([5]);
});

test("a digit is swept from both kinds of note in its 20 peers, and nowhere else", () => {
  const blank = newGame({ ...FRESH, givens: ".".repeat(81) }, "dealt", FRESH.date);
  const placed = place(fillNotes(fillNotes(blank, "notes"), "centre"), 40, 7);
  for (const kind of ["notes", "centre"] as const) {
    expect(CLASSIC.cells.filter((cell) => !(contentOf(placed, cell)[kind] & bit(7)))).toEqual(
      peersOf(40),
    );
  }
  expect(peersOf(40)).toHaveLength(20);
});

test("undo restores swept marks", () => {
  expect(notesIn(after(NOTED, "R1C3=4"), "R2C2")).toEqual([2, 7]);
  expect(undo(after(NOTED, "R1C3=4")).cells).toEqual(NOTED.cells);
});

test("erasing a slip gives back the notes that it swept and covered", () => {
  expect(erase(after(NOTED, "R1C3=7"), [R1C3]).cells).toEqual(NOTED.cells);
});

test("writing over a slip gives its notes back too", () => {
  expect(after(NOTED, "R1C3=2", "R1C3=4").cells).toEqual(after(NOTED, "R1C3=4").cells);
});

test("erasing does not bring back a note that a later digit rules out", () => {
  const erased = erase(after(NOTED, "R1C3=2", "R2C9=2"), [R1C3]);
  expect(notesIn(erased, "R2C2")).toEqual([4, 7]);
  expect(notesIn(erased, "R1C4")).toEqual([2, 6]);
});

test("erase takes the digit, then the notes, then the colour", () => {
  const content = (game: Game) => contentOf(game, R1C3);
  const first = erase(paint(after(NOTED, "R1C3=4"), [R1C3], 2), [R1C3]);
  const second = erase(first, [R1C3]);
  expect(content(first)).toMatchObject({ digit: 0, notes: 0b1011, colour: 2 });
  expect(content(second)).toMatchObject({ notes: 0, colour: 2 });
  expect(content(erase(second, [R1C3])).colour).toBe(0);
});

test("erase takes what the pad is writing", () => {
  const full = paint(fillNotes(NOTED, "centre"), [R1C3], 2);
  const left = (["colour", "centre", "notes"] as const).map((it) =>
    contentOf(erase(full, [R1C3], it), R1C3),
  );
  expect(left).toEqual([
    { digit: 0, notes: 0b1011, centre: 0b1011, colour: 0 },
    { digit: 0, notes: 0b1011, centre: 0, colour: 2 },
    { digit: 0, notes: 0, centre: 0b1011, colour: 2 },
  ]);
});

test("a note goes into all the chosen cells unless all have it", () => {
  const both = toggleNote(toggleNote(FRESH, [R1C3], 2, "notes"), [R1C3, R1C4], 2, "notes");
  expect([notesIn(both, "R1C3"), notesIn(both, "R1C4")]).toEqual([[2], [2]]);
  expect(toggleNote(both, [R1C3, R1C4], 2, "notes").cells).toEqual(FRESH.cells);
});

test("restart is one move, which undo takes back", () => {
  const played = after(NOTED, "R1C3=4");
  expect(boardOf(restart(played))).toBe(GIVENS);
  expect(restart(played).cells).toEqual(FRESH.cells);
  expect(undo(restart(played)).cells).toEqual(played.cells);
});
