import { CELL, cornerOf, extentOf } from "../../board/measures";
import { outline } from "../../board/outline";
import { COLOURS } from "../../board/square";
import { type Game, isGiven } from "../state/game";

/** A small picture of a game: its boxes, cages and colours, the givens, and the player's digits. */
export function Thumbnail({ game }: { game: Game }) {
  const { layout } = game;
  const { x: width, y: height } = extentOf(layout);
  const paths = (groups: readonly { cells: readonly number[] }[], inset = 0) =>
    groups.map(({ cells }) => outline(layout, cells, inset)).join("");
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {game.cells.map(({ digit, colour }, cell) => {
        const { x, y } = cornerOf(layout, cell);
        const hand = isGiven(game, cell) ? "given" : "written";
        return (
          <g key={layout.cellName(cell)} class={hand} data-colour={COLOURS[colour - 1]}>
            {(colour > 0 || (digit > 0 && hand === "written")) && (
              <rect x={x} y={y} width={CELL} height={CELL} />
            )}
            {digit > 0 && (
              <text x={x + CELL / 2} y={y + CELL * 0.82}>
                {layout.symbol(digit)}
              </text>
            )}
          </g>
        );
      })}
      <path class="cages" d={paths(layout.cages, 12)} />
      <path d={paths(layout.boxes.length ? layout.boxes : [layout])} />
    </svg>
  );
}
