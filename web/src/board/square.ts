/** What one cell of the board shows, and what it says to a screen reader. */
import { bit, type Cell, type Digit, digitsIn, digitsOf, type Mask } from "./geometry";
import { CLASSIC, type Layout } from "./layout";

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

/** The parts that a candidate can play in a step, and their words. */
const ROLES = {
  pattern: "in the pattern",
  second: "in the pattern’s other half",
  fin: "the extra candidate",
  "supposed-on": "supposed true",
  "supposed-off": "supposed false",
  on: "then true",
  off: "then false",
  gone: "gone already",
  placed: "",
  eliminated: "ruled out",
  answer: "goes here",
};

export const COLOURS = ["yellow", "green", "blue", "violet", "orange", "grey"] as const;

export type Flag = keyof typeof FLAGS;
export type Role = keyof typeof ROLES;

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

/** Squares from text with a symbol for each cell: the givens, then the board with any further digits. */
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

export function describe(cell: Cell, square: Square, layout: Layout = CLASSIC): string {
  const { digit, given, notes = 0, centre = 0, colour = 0, flags = [], roles = {} } = square;
  const listed = (mask: Mask) => digitsIn(mask).map(layout.symbol).join(" ");
  const gone = digitsIn(notes).filter((note) => roles[note] === "gone");
  const standing = gone.reduce((mask, note) => mask & ~bit(note), notes);
  return [
    `Row ${layout.rowOf(cell) + 1}, column ${layout.columnOf(cell) + 1}`,
    layout.symbol(digit) || "empty",
    given && "given",
    !digit && standing && `notes ${listed(standing)}`,
    !digit && centre && `centre notes ${listed(centre)}`,
    COLOURS[colour - 1],
    ...flags.map((flag) => FLAGS[flag]),
    ...Object.entries(roles).map(
      ([each, role]) => ROLES[role] && `${layout.symbol(Number(each))} ${ROLES[role]}`,
    ),
    ...surroundings(cell, layout),
    square.says,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Units that follow from a cell's row and column, and so need not be spoken. */
const PLAIN_UNITS = ["row", "column", "box", "disjoint group"];

/** What a sighted player sees drawn round a cell: its piece, its further units and its cages. */
function surroundings(cell: Cell, { units, cages }: Layout): string[] {
  const around = ({ cells }: { cells: readonly Cell[] }) => cells.includes(cell);
  const drawn = units.filter((unit) => !PLAIN_UNITS.includes(unit.kind) && around(unit));
  return [
    ...drawn.map(({ name }) => `in ${name}`),
    ...cages
      .filter(around)
      .map(
        ({ name, cells }) => `in ${name}, of ${cells.length} cell${cells.length > 1 ? "s" : ""}`,
      ),
  ];
}
