/** A deduction as Python's `Step.to_json` gives it, and how it marks the board's squares. */
import { bit, type Digit, type Mask } from "./geometry";
import { CLASSIC, type Layout } from "./layout";
import { flagged, type Role, type Square } from "./square";

export type Candidate = [cell: string, digit: Digit];

export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

export interface Step {
  technique: string;
  text: string;
  placements: Candidate[];
  eliminations: Candidate[];
  cells: string[];
  units?: string[];
  covers?: string[];
  unit_ids?: string[];
  cover_ids?: string[];
  marks: [...Candidate, role: Role][];
  links: Link[];
  sets: string[][];
}

export const idsOf = (units: string[] = []) => units.map((unit) => unit.replace(" ", "-"));

/**
 * The squares with a step drawn on them. Given the `candidates` that the step reasoned from, the
 * cells that it involves show those in place of their own notes.
 */
export function withStep(
  squares: readonly Square[],
  step: Step,
  candidates?: readonly Mask[],
  { parseCell, cellsOf }: Layout = CLASSIC,
): Square[] {
  const marks = [
    ...step.marks,
    ...step.eliminations.map(([name, digit]) => [name, digit, "eliminated"] as const),
    ...step.placements.map(([name, digit]) => [name, digit, "answer"] as const),
  ];
  const involved = new Set([...step.cells, ...marks.map(([name]) => name)].map(parseCell));
  let drawn = squares.map((square, cell) =>
    candidates && involved.has(cell) ? { ...square, notes: candidates[cell], centre: 0 } : square,
  );
  for (const [name, digit, role] of marks) {
    const cell = parseCell(name);
    const square = drawn[cell] as Square;
    const notes = (square.notes ?? 0) | bit(digit);
    drawn[cell] = { ...square, notes, centre: 0, roles: { ...square.roles, [digit]: role } };
  }
  drawn = flagged(drawn, "cover", idsOf(step.cover_ids ?? step.covers).flatMap(cellsOf));
  drawn = flagged(drawn, "unit", idsOf(step.unit_ids ?? step.units).flatMap(cellsOf));
  return flagged(drawn, "evidence", step.cells.map(parseCell));
}
