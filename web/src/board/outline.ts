/** The boundary of any set of cells: a box, a jigsaw's piece, a cage, or a set in a step. */
import type { Cell } from "./geometry";
import type { Layout } from "./layout";
import { CELL, cornerOf, type Point } from "./measures";

/** A cell's sides clockwise from the top, each as the step in rows and columns that crosses it. */
const SIDES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;

/**
 * The corners of each closed loop round the cells, clockwise, drawn in by `inset`. The first loop
 * starts at the top left of the first cell.
 */
export function loopsRound(layout: Layout, cells: readonly Cell[], inset = 0): Point[][] {
  const beyond = (cell: Cell, side: number) => {
    const [down, right] = SIDES[side] ?? SIDES[0];
    const other = layout.cellAt(layout.rowOf(cell) + down, layout.columnOf(cell) + right);
    return other !== undefined && cells.includes(other) ? other : undefined;
  };

  /** The boundary turns round this cell, runs straight on, or turns outwards. */
  function following(cell: Cell, side: number): [Cell, number] {
    const ahead = beyond(cell, (side + 1) % 4);
    if (ahead === undefined) return [cell, (side + 1) % 4];
    const outside = beyond(ahead, side);
    return outside === undefined ? [ahead, side] : [outside, (side + 3) % 4];
  }

  function lineAlong(cell: Cell, side: number): Partial<Point> {
    const { x, y } = cornerOf(layout, cell);
    const far = CELL - inset;
    return [{ y: y + inset }, { x: x + far }, { y: y + far }, { x: x + inset }][side] ?? {};
  }

  const walked = new Set<string>();
  function loopFrom(cell: Cell, side: number): Point[] {
    const corners: Point[] = [];
    while (!walked.has(`${cell} ${side}`)) {
      walked.add(`${cell} ${side}`);
      const next = following(cell, side);
      if (next[1] !== side) {
        corners.push({ x: 0, y: 0, ...lineAlong(cell, side), ...lineAlong(...next) });
      }
      [cell, side] = next;
    }
    return corners;
  }

  // Every loop has a left side, and on a first cell that side ends at the top left corner.
  const LEFT = 3;
  return cells
    .filter((cell) => beyond(cell, LEFT) === undefined)
    .map((cell) => loopFrom(cell, LEFT))
    .filter((corners) => corners.length);
}

export const pathThrough = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/** The boundary as an SVG path. */
export function outline(layout: Layout, cells: readonly Cell[], inset = 0): string {
  return loopsRound(layout, cells, inset)
    .map((corners) => `${pathThrough(corners)}Z`)
    .join("");
}
