/** The board's vocabulary, as in the Python package: cells 0 to 80, digits 1 to 9, 0 for empty. */
export type Cell = number;
export type Digit = number;

/** A set of digits, with bit d-1 for digit d. */
export type Mask = number;

const range = (length: number) => Array.from({ length }, (_, index) => index);

export const CELLS: readonly Cell[] = range(81);
export const DIGITS: readonly Digit[] = range(9).map((index) => index + 1);

export const rowOf = (cell: Cell) => Math.floor(cell / 9);
export const columnOf = (cell: Cell) => cell % 9;
export const boxOf = (cell: Cell) =>
  rowOf(cell) - (rowOf(cell) % 3) + Math.floor(columnOf(cell) / 3);

const UNIT_OF = { row: rowOf, column: columnOf, box: boxOf };

/** The cells of each unit, by the name that Python gives it, such as "row 3". */
const UNITS = new Map(
  Object.entries(UNIT_OF).flatMap(([kind, indexOf]) =>
    range(9).map((n) => [`${kind} ${n + 1}`, CELLS.filter((cell) => indexOf(cell) === n)]),
  ),
);

export const cellsOfUnit = (name: string): readonly Cell[] => UNITS.get(name) ?? [];

export const unitOf = (kind: keyof typeof UNIT_OF, cell: Cell) =>
  `${kind} ${UNIT_OF[kind](cell) + 1}`;

/** The name of the first unit that two cells share, if they share one. */
export function sharedUnit(first: Cell, second: Cell): string | undefined {
  const [kind, indexOf] = Object.entries(UNIT_OF).find(([, of]) => of(first) === of(second)) ?? [];
  return indexOf && `${kind} ${indexOf(first) + 1}`;
}

const PEERS = CELLS.map((cell) =>
  CELLS.filter(
    (other) =>
      other !== cell &&
      (rowOf(other) === rowOf(cell) ||
        columnOf(other) === columnOf(cell) ||
        boxOf(other) === boxOf(cell)),
  ),
);

/** The 20 cells that share a unit with a cell. */
export const peersOf = (cell: Cell): readonly Cell[] => PEERS[cell] ?? [];

export const cellName = (cell: Cell) => `R${rowOf(cell) + 1}C${columnOf(cell) + 1}`;
export const parseCell = (name: string): Cell => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;

export const bit = (digit: Digit): Mask => (digit ? 1 << (digit - 1) : 0);
export const digitsIn = (mask: Mask): Digit[] => DIGITS.filter((digit) => mask & bit(digit));

/** Between digits and the 81-character line, which has `.` or `0` for an empty cell. */
export const digitsOf = (line: string): Digit[] => [...line].map((each) => Number(each) || 0);
export const lineOf = (digits: readonly Digit[]) => digits.map((digit) => digit || ".").join("");
export const LINE = /^[.0-9]{81}$/;

/** Each pair of cells that hold the same digit in one unit. */
export function clashes(digits: readonly Digit[]): [Cell, Cell][] {
  return CELLS.filter((cell) => digits[cell]).flatMap((cell) =>
    peersOf(cell)
      .filter((peer) => peer > cell && digits[peer] === digits[cell])
      .map((peer): [Cell, Cell] => [cell, peer]),
  );
}

/** The digits that an empty cell could take without a clash; none, for a filled cell. */
export function candidatesOf(digits: readonly Digit[], cell: Cell): Mask {
  if (digits[cell]) return 0;
  return peersOf(cell).reduce((mask, peer) => mask & ~bit(digits[peer] ?? 0), 0b111111111);
}
