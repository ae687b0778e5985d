/** The board at the selected node. While a case rule is chosen, a click on it makes the split. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board, type Pick } from "../board/Board";
import type { Cell, Digit } from "../board/geometry";
import { CLASSIC } from "../board/layout";
import { CELL, cornerOf, extentOf } from "../board/measures";
import { flagged, type Square, squaresOf } from "../board/square";
import { suggestion } from "./help";
import { armed, cursor, split } from "./moves";
import { current, selected } from "./session";
import { isWrong, type Node } from "./state/nodes";
import type { Rule } from "./state/report";

type Kind = NonNullable<Rule["unit"]>;

const SIDE = extentOf(CLASSIC).x;

const cellsAround = (kind: Kind, cell: Cell) => CLASSIC.unitOf(kind, cell)?.cells ?? [];

/** The overlay numbers the cells of each unit from 1 to 9, so one cell names a unit and a digit. */
const overlaid = (kind: Kind, cell: Cell): Digit => cellsAround(kind, cell).indexOf(cell) + 1;

export function ProofBoard() {
  const hovered = useSignal<Cell | undefined>(undefined);
  const stage = useRef<HTMLDivElement>(null);
  const splitting = armed.value?.group === "case" ? armed.value : undefined;
  const kind = splitting?.unit;

  // On a phone, the rule that was just chosen lies below the board.
  useLayoutEffect(
    () => splitting && void stage.current?.scrollIntoView({ block: "nearest" }),
    [splitting],
  );

  function pick(cell: Cell, how: Pick) {
    cursor.value = cell;
    hovered.value = cell;
    if (how === "press") split(cell, kind ? overlaid(kind, cell) : 0);
  }

  function follow({ target }: PointerEvent) {
    const name = (target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
    hovered.value = name ? CLASSIC.parseCell(name) : undefined;
  }

  const plain = squaresOf(current().work.exercise.givens, selected.value.finding.board);
  const squares = kind ? offered(plain, kind, hovered.value) : marked(plain, selected.value);
  return (
    <div ref={stage} class={kind ? "stage overlaid" : "stage"} onPointerOver={follow}>
      <Board
        label="The board at the selected step"
        squares={squares}
        cursor={cursor.value}
        selected={cursor.value === undefined || splitting ? [] : [cursor.value]}
        onPick={pick}
        numbered
      >
        {kind && <Overlay kind={kind} />}
      </Board>
    </div>
  );
}

/** What the step changed, and the cells that its reason is about. */
function marked(squares: Square[], node: Node): Square[] {
  if (suggestion.value) return flagged(squares, "evidence", suggestion.value.cells);
  const changed = CLASSIC.cells.filter((cell) =>
    node.parents.some(({ finding }) => finding.board[cell] !== node.finding.board[cell]),
  );
  const evidence = node.finding.cells.filter((cell) => !changed.includes(cell));
  const withReason = flagged(squares, "evidence", evidence);
  return flagged(withReason, isWrong(node) ? "wrong" : "changed", changed);
}

function offered(squares: Square[], kind: Kind, under: Cell | undefined): Square[] {
  const worded = squares.map((square, cell) => ({
    ...square,
    says: `press to try ${overlaid(kind, cell)} in ${CLASSIC.unitOf(kind, cell)?.name}`,
  }));
  return flagged(worded, "unit", under === undefined ? [] : cellsAround(kind, under));
}

function Overlay({ kind }: { kind: Kind }) {
  return (
    <svg class="overlay" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      {CLASSIC.cells.map((cell) => (
        <text
          key={cell}
          x={cornerOf(CLASSIC, cell).x + CELL * 0.4}
          y={cornerOf(CLASSIC, cell).y + CELL * 0.44}
        >
          {overlaid(kind, cell)}
        </text>
      ))}
    </svg>
  );
}
