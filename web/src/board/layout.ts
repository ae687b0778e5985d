/** Where things lie on the board, in the units of its SVG layer. board.css keeps the same shares. */
import { type Cell, columnOf, type Digit, rowOf } from "./geometry";

export const CELL = 100;
export const GAP = 10;
export const SIDE = 9 * CELL + 2 * GAP;
const NOTE_PITCH = 30;

export interface Point {
  x: number;
  y: number;
}

/** Where a row or a column starts. */
export const edge = (index: number) => index * CELL + Math.floor(index / 3) * GAP;

export const cornerOf = (cell: Cell): Point => ({ x: edge(columnOf(cell)), y: edge(rowOf(cell)) });

export function centreOfNote(cell: Cell, digit: Digit): Point {
  const { x, y } = cornerOf(cell);
  return {
    x: x + CELL / 2 + (((digit - 1) % 3) - 1) * NOTE_PITCH,
    y: y + CELL / 2 + (Math.floor((digit - 1) / 3) - 1) * NOTE_PITCH,
  };
}
