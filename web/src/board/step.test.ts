import { expect, test } from "vitest";
import { describe, squaresOf } from "./square";
import { type Step, withStep } from "./step";

const POINTING: Step = {
  technique: "pointing",
  text: "",
  placements: [],
  eliminations: [["R1C9", 4]],
  cells: ["R1C1"],
  unit_ids: ["box-1"],
  cover_ids: ["row-1"],
  marks: [["R1C1", 4, "pattern"]],
  links: [],
  sets: [],
};

const BLANK = squaresOf(".".repeat(81));
const spoken = (squares: typeof BLANK) => squares.map((square, cell) => describe(cell, square));

test("a step's candidates are shown, and spoken, on a board with no notes", () => {
  const said = spoken(withStep(BLANK, POINTING));
  expect(said[0]).toBe("Row 1, column 1, empty, notes 4, highlighted, 4 in the pattern");
  expect(said[8]).toBe("Row 1, column 9, empty, notes 4, 4 ruled out");
});

test("the step's own candidates replace the player's only where it looks", () => {
  const noted = BLANK.map((square) => ({ ...square, notes: 0b1 }));
  const drawn = withStep(noted, POINTING, Array(81).fill(0b11000));
  expect([drawn[0]?.notes, drawn[8]?.notes, drawn[40]?.notes]).toEqual([0b11000, 0b11000, 0b1]);
});
