/** A step or one of its inferences, as Python's `to_json` gives it, and how it marks the board's squares. */
import { bit, type Digit } from "./geometry";
import { CLASSIC, type Layout } from "./layout";
import { flagged, type Role, type Square } from "./square";

export type Candidate = [cell: string, digit: Digit];

export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

export interface Step {
  text: string;
  placements: Candidate[];
  eliminations: Candidate[];
  cells: string[];
  unit_ids: string[];
  cover_ids: string[];
  marks: [...Candidate, role: Role][];
  links: Link[];
  sets: string[][];
}

/** The squares with a step drawn on them. */
export function withStep(
  squares: readonly Square[],
  step: Step,
  { parseCell, cellsOf }: Layout = CLASSIC,
): Square[] {
  const marks = [
    ...step.marks,
    ...step.eliminations.map(([name, digit]) => [name, digit, "eliminated"] as const),
    ...step.placements.map(([name, digit]) => [name, digit, "answer"] as const),
  ];
  let drawn = [...squares];
  for (const [name, digit, role] of marks) {
    const cell = parseCell(name);
    // The digit that a step places has its cell to itself.
    const square = { ...(drawn[cell] as Square), ...(role === "answer" && { roles: {} }) };
    const notes = (square.notes ?? 0) | bit(digit);
    drawn[cell] = { ...square, notes, centre: 0, roles: { ...square.roles, [digit]: role } };
  }
  drawn = flagged(drawn, "cover", step.cover_ids.flatMap(cellsOf));
  drawn = flagged(drawn, "unit", step.unit_ids.flatMap(cellsOf));
  return flagged(drawn, "evidence", step.cells.map(parseCell));
}
