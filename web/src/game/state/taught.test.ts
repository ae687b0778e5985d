import { expect, test } from "vitest";
import { bit } from "../../board/geometry";
import { contentOf, redo, undo } from "./game";
import { fillNotes, place } from "./moves";
import { FRESH } from "./samples";
import { packGame, parseGame, SAVE_VERSION } from "./saves";
import { applyToNotes, inForce, remember } from "./taught";

const POINTING = { technique: "pointing", removed: [[2, 1] as [number, number]] };

test("what was proved follows Undo and Redo, and outlasts a save", () => {
  const taught = remember(place(FRESH, 3, 6), [POINTING]);
  expect(inForce(parseGame(packGame(taught), SAVE_VERSION))).toHaveLength(1);
  expect(inForce(undo(taught))).toHaveLength(0);
  expect(inForce(redo(undo(taught)))).toHaveLength(1);
  expect(remember(taught, [POINTING])).toBe(taught);
});

test("applying a removal is one move, which pencils in a cell that had no notes", () => {
  const applied = applyToNotes(remember(FRESH, [POINTING]), [2], "notes");
  expect(contentOf(applied, 2).notes).toBe(bit(2) | bit(4));
  expect(applyToNotes(applied, [2], "notes")).toBe(applied);
  expect(contentOf(undo(applied), 2).notes).toBe(0);
});

test("Fill notes does not bring back what a hint removed", () => {
  const filled = fillNotes(remember(FRESH, [POINTING]), "notes");
  expect(contentOf(filled, 2).notes).toBe(bit(2) | bit(4));
});
