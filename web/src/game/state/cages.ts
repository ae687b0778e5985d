/** A Killer player's arithmetic: the digits that can make a total, and the sum of some cells. */
import { bit, type Cell, type Digit, digitsIn, type Mask } from "../../board/geometry";
import type { Group } from "../../board/layout";
import { digitsOn, type Position } from "./position";

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);
const union = (masks: readonly Mask[]) => masks.reduce((all, mask) => all | mask, 0);

/** How a struck combination is named in a game, such as `cage-3:11`. */
export const strikeOf = (cage: Group, combination: Mask) => `${cage.id}:${combination}`;

/** Each set of digits that makes a cage's total, given the digits in it and round it. */
export function combinations(position: Position, cage: Group): Mask[] {
  const digits = digitsOn(position);
  const placed = cage.cells.map((cell) => digits[cell] ?? 0).filter(Boolean);
  if (new Set(placed).size < placed.length) return [];
  const open = cage.cells
    .filter((cell) => !digits[cell])
    .map((cell) => position.layout.candidatesOf(digits, cell));
  const usable = digitsIn(union(open));
  return setsMaking(cage.total - sum(placed), open.length, usable)
    .filter((set) => open.every((mask) => mask & set))
    .map((set) => set | sum(placed.map(bit)));
}

/** Each cell's candidates, less the digits that are in no combination of its cage. */
export function candidatesWithinTotals(position: Position): Mask[] {
  const { layout } = position;
  const digits = digitsOn(position);
  const open = layout.cells.map((cell) => layout.candidatesOf(digits, cell));
  for (const cage of layout.cages.filter(({ total }) => total)) {
    const usable = union(combinations(position, cage));
    for (const cell of cage.cells) open[cell] = (open[cell] ?? 0) & usable;
  }
  return open;
}

function setsMaking(total: number, count: number, [first, ...rest]: readonly Digit[]): Mask[] {
  if (count === 0) return total === 0 ? [0] : [];
  if (first === undefined || first > total || rest.length + 1 < count) return [];
  const withFirst = setsMaking(total - first, count - 1, rest).map((set) => set | bit(first));
  return [...withFirst, ...setsMaking(total, count, rest)];
}

/** The cages whose digits already pass their total, or fill them and fall short. */
export function brokenCages(position: Position): Group[] {
  const digits = digitsOn(position);
  return position.layout.cages.filter(({ cells, total }) => {
    const held = cells.map((cell) => digits[cell] ?? 0);
    return total && (held.every(Boolean) ? sum(held) !== total : sum(held) >= total);
  });
}

/** What the cages and the written digits fix of some cells' sum, and the cells that they leave. */
export function sumOf(position: Position, chosen: readonly Cell[]): { sum: number; left: Cell[] } {
  const digits = digitsOn(position);
  const written = (cells: readonly Cell[]) => sum(cells.map((cell) => digits[cell] ?? 0));
  let total = written(chosen);
  let left = chosen.filter((cell) => !digits[cell]);
  for (const cage of position.layout.cages.filter((it) => it.total)) {
    const empty = cage.cells.filter((cell) => !digits[cell]);
    if (empty.length && empty.every((cell) => left.includes(cell))) {
      total += cage.total - written(cage.cells);
      left = left.filter((cell) => !empty.includes(cell));
    }
  }
  return { sum: total, left };
}
