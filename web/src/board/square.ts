/** What one cell of the board shows, and what it says to a screen reader. */
import { type Cell, columnOf, type Digit, digitsIn, digitsOf, type Mask, rowOf } from "./geometry";
import type { Role } from "./step";

/** Each flag is a class of the cell. Those with a meaning have words, and a shape, for it. */
const FLAGS = {
  peer: "",
  equal: "",
  unit: "",
  cover: "",
  conflict: "conflict",
  wrong: "wrong",
  evidence: "highlighted",
  open: "not settled",
  changed: "changed",
  goal: "the hint fills this cell",
};

const ROLES: Record<Role, string> = {
  pattern: "in the pattern",
  second: "in the pattern’s other half",
  fin: "the extra candidate",
  on: "supposed true",
  off: "then false",
  placed: "",
  eliminated: "ruled out",
  answer: "goes here",
};

export const COLOURS = ["yellow", "green", "blue", "violet", "orange", "grey"] as const;

export type Flag = keyof typeof FLAGS;

export interface Square {
  digit: Digit;
  given?: boolean;
  /** Small digits, each in its own place; beside centre marks, they go round the corners. */
  notes?: Mask;
  centre?: Mask;
  /** 1 for the first of `COLOURS`; 0 for none. */
  colour?: number;
  flags?: readonly Flag[];
  /** The part that each digit here plays in a step. */
  roles?: Readonly<Record<Digit, Role>>;
  /** Anything more for a screen reader. */
  says?: string;
}

/** Squares from 81-character lines: the givens, then the board with any further digits. */
export function squaresOf(givens: string, board = givens, candidates?: readonly Mask[]): Square[] {
  const given = digitsOf(givens);
  return digitsOf(board).map((digit, cell) => ({
    digit,
    given: Boolean(given[cell]),
    notes: candidates?.[cell],
  }));
}

/** A copy with a flag on some cells. */
export function flagged(squares: readonly Square[], flag: Flag, cells: Iterable<Cell>): Square[] {
  const chosen = new Set(cells);
  return squares.map((square, cell) =>
    chosen.has(cell) ? { ...square, flags: [...(square.flags ?? []), flag] } : square,
  );
}

export function describe(cell: Cell, square: Square): string {
  const { digit, given, notes = 0, centre = 0, colour = 0, flags = [], roles = {} } = square;
  return [
    `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`,
    digit || "empty",
    given && "given",
    !digit && notes && `notes ${digitsIn(notes).join(" ")}`,
    !digit && centre && `centre notes ${digitsIn(centre).join(" ")}`,
    COLOURS[colour - 1],
    ...flags.map((flag) => FLAGS[flag]),
    ...Object.entries(roles).map(([each, role]) => ROLES[role] && `${each} ${ROLES[role]}`),
    square.says,
  ]
    .filter(Boolean)
    .join(", ");
}
