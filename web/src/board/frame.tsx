/** All of a board's drawing that depends on its layout alone. */
import type { Cell } from "./geometry";
import { Lines } from "./Lines";
import type { Layout } from "./layout";
import { extentOf, noteGrid } from "./measures";

const SHADED = ["window", "shaded area"];
const LARGEST_NOTE = 38;

export function frameOf(layout: Layout) {
  const extent = extentOf(layout);
  const { pitch } = noteGrid(layout);
  const [height, width] = layout.rules.box ?? [layout.size, layout.size];
  const shaded = layout.units.flatMap(({ kind, cells }) => (SHADED.includes(kind) ? cells : []));
  const classesOf = (cell: Cell) => {
    const [row, column] = [layout.rowOf(cell) % height, layout.columnOf(cell) % width];
    return [
      "cell",
      row === 0 && "top",
      row === height - 1 && "bottom",
      column === 0 && "first",
      column === width - 1 && "last",
      shaded.includes(cell) && "shaded",
    ];
  };
  return {
    extent,
    style: {
      "--wide": extent.x,
      "--high": extent.y,
      "--pitch": Math.min(pitch.x, pitch.y, LARGEST_NOTE),
      "--rounding": layout.rules.box ? 13 : 0,
    },
    classes: layout.cells.map((cell) => classesOf(cell).filter(Boolean).join(" ")),
    totals: new Map(layout.cages.filter(({ total }) => total).map((it) => [it.cells[0], it.total])),
    lines: <Lines layout={layout} />,
  };
}
