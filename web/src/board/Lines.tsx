/** What the rules draw over the cells: boxes or pieces, diagonals, and cages. */
import type { Cell } from "./geometry";
import type { Layout } from "./layout";
import { CELL, cornerOf, type Point } from "./measures";
import { loopsRound, outline, pathThrough } from "./outline";
import type { Cage } from "./rules";

const CAGE_INSET = 7;
const FIGURE_WIDTH = 15;
const TOTAL_HEIGHT = 24;

export function Lines({ layout }: { layout: Layout }) {
  const { boxes, cages, units, rules } = layout;
  return (
    <>
      {units
        .filter(({ kind }) => kind === "diagonal")
        .map(({ id, cells }) => (
          <Diagonal key={id} layout={layout} cells={cells} />
        ))}
      {rules.box ? (
        boxes.map(({ id, cells }) => <Tile key={id} layout={layout} cells={cells} />)
      ) : (
        <path
          class="pieces"
          d={[layout, ...boxes].map(({ cells }) => outline(layout, cells)).join("")}
        />
      )}
      {cages.map((cage) => (
        <CageOutline key={cage.id} layout={layout} cage={cage} />
      ))}
    </>
  );
}

interface Props {
  layout: Layout;
  cells: readonly Cell[];
}

function ends({ layout, cells }: Props): [Point, Point] {
  return [cornerOf(layout, cells[0] ?? 0), cornerOf(layout, cells.at(-1) ?? 0)];
}

function Tile(props: Props) {
  const [first, last] = ends(props);
  const [width, height] = [last.x + CELL - first.x, last.y + CELL - first.y];
  return <rect class="tile" x={first.x} y={first.y} width={width} height={height} rx="13" />;
}

/** A stroke across each cell, so that it meets the corners whatever gaps lie between boxes. */
function Diagonal(props: Props) {
  const [top, bottom] = ends(props);
  const rising = top.x > bottom.x;
  const strokes = props.cells.map((cell) => {
    const { x, y } = cornerOf(props.layout, cell);
    return `M${x + 4} ${y + (rising ? CELL - 4 : 4)}l${CELL - 8} ${rising ? 8 - CELL : CELL - 8}`;
  });
  return <path class="diagonal" d={strokes.join("")} />;
}

/** The dashes stop short of the first corner, where the total stands. */
function CageOutline({ layout, cage }: { layout: Layout; cage: Cage }) {
  if (!cage.total) return <path class="cage" d={outline(layout, cage.cells, CAGE_INSET)} />;
  const [[corner = { x: 0, y: 0 }, ...rest] = [], ...others] = loopsRound(
    layout,
    cage.cells,
    CAGE_INSET,
  );
  const afterTotal = { ...corner, x: corner.x + FIGURE_WIDTH * `${cage.total}`.length + 3 };
  const belowTotal = { ...corner, y: corner.y + TOTAL_HEIGHT };
  const closed = others.map((loop) => `${pathThrough(loop)}Z`).join("");
  return <path class="cage" d={pathThrough([afterTotal, ...rest, belowTotal]) + closed} />;
}
