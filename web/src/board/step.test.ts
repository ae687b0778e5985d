import { expect, test } from "vitest";
import { describe, squaresOf } from "./square";
import { type Step, withStep } from "./step";

const POINTING: Step = {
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

test("a digit that is placed has its cell to itself", () => {
  const marks: Step["marks"] = [["R1C1", 5, "gone"]];
  const [first] = withStep(BLANK, { ...POINTING, marks, placements: [["R1C1", 4]] });
  expect(first?.roles).toEqual({ 4: "answer" });
});
