/** The board at the selected node. While a case rule is chosen, a click on it makes the split. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Board, type Pick } from "../board/Board";
import type { Cell, Digit } from "../board/geometry";
import { CLASSIC } from "../board/layout";
import { CELL, cornerOf, extentOf } from "../board/measures";
import { flagged, type Square, squaresOf } from "../board/square";
import { splitAt } from "./actions/building";
import { suggestion } from "./actions/help";
import { armed, cursor } from "./attention";
import { guidesDigit, stage } from "./guide/steering";
import { current, selected } from "./session";
import { isWrong, type Node } from "./state/nodes";
import type { Rule } from "./state/report";

type Kind = NonNullable<Rule["unit"]>;

const SIDE = extentOf(CLASSIC).x;

const cellsAround = (kind: Kind, cell: Cell) => CLASSIC.unitOf(kind, cell)?.cells ?? [];

/**
 * The overlay numbers the cells of each unit from 1 to 9, so one cell names a unit and a digit.
 * The guide offers only its own digit, in the places where it might go; elsewhere this gives 0.
 */
function overlaid(kind: Kind, cell: Cell): Digit {
  const [unit, digit] = [cellsAround(kind, cell), guidesDigit()];
  if (!digit) return unit.indexOf(cell) + 1;
  const isPlace =
    unit.includes(stage.value?.cell ?? -1) && selected.value.finding.board[cell] === ".";
  return isPlace ? digit : 0;
}

function cellUnder({ target }: Event): Cell | undefined {
  const name = (target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
  return name ? CLASSIC.parseCell(name) : undefined;
}

export function ProofBoard() {
  const hovered = useSignal<Cell | undefined>(undefined);
  const isPointerGoingDown = useRef(false);
  const splitting = armed.value?.group === "case" ? armed.value : undefined;
  const kind = splitting?.unit;
  const split = (cell: Cell) => splitAt(cell, kind ? overlaid(kind, cell) : 0);

  // A finger that goes down may be starting to scroll, so a pointer splits only by a whole click.
  function pick(cell: Cell, how: Pick) {
    cursor.value = cell;
    hovered.value = cell;
    if (how === "press" && !isPointerGoingDown.current) split(cell);
  }

  function onClick(event: MouseEvent) {
    const cell = cellUnder(event);
    if (splitting && cell !== undefined) split(cell);
  }

  const { work, goal } = current();
  const targets = stage.value?.cell === undefined ? goal.cells : [stage.value.cell];
  const plain = squaresOf(work.exercise.givens, selected.value.finding.board).map((square, cell) =>
    targets.includes(cell) ? { ...square, says: "the cell in question" } : square,
  );
  const squares = kind
    ? offered(plain, kind, stage.value?.cell ?? hovered.value)
    : marked(plain, selected.value);
  return (
    // biome-ignore lint/a11y: the board inside handles the keyboard
    <div
      class={kind && !guidesDigit() ? "stage overlaid" : "stage"}
      onPointerOver={(event) => (hovered.value = cellUnder(event))}
      onPointerDownCapture={() => (isPointerGoingDown.current = true)}
      onPointerDown={() => (isPointerGoingDown.current = false)}
      onClick={onClick}
    >
      <Board
        label="The board at the selected step"
        squares={squares}
        cursor={cursor.value}
        selected={cursor.value === undefined ? [] : [cursor.value]}
        onPick={pick}
        numbered
      >
        <Rings cells={targets} />
        {kind && <Overlay kind={kind} />}
      </Board>
    </div>
  );
}

/** What the step changed, and the cells that its reason is about. */
function marked(squares: Square[], node: Node): Square[] {
  if (suggestion.value) return flagged(squares, "evidence", suggestion.value.cells);
  const { board, cells, clash } = node.finding;
  if (clash) return flagged(squares, "conflict", clash.cells);
  const changed = CLASSIC.cells.filter((cell) =>
    node.parents.some(({ finding }) => finding.board[cell] !== board[cell]),
  );
  const evidence = cells.filter((cell) => !changed.includes(cell));
  const isUnproved = !node.rule || node.rule.group === "case";
  const flag = isWrong(node) ? "wrong" : isUnproved ? "open" : "changed";
  return flagged(flagged(squares, "evidence", evidence), flag, changed);
}

function offered(squares: Square[], kind: Kind, under: Cell | undefined): Square[] {
  const worded = squares.map((square, cell) => {
    const digit = overlaid(kind, cell);
    const says = `press to try ${digit} in ${CLASSIC.unitOf(kind, cell)?.name}`;
    return digit ? { ...square, says } : square;
  });
  return flagged(worded, "unit", under === undefined ? [] : cellsAround(kind, under));
}

/** Marks the cells that the goal, or the guide, is about. */
function Rings({ cells }: { cells: readonly Cell[] }) {
  return (
    <svg class="rings" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      {cells.map((cell) => {
        const { x, y } = cornerOf(CLASSIC, cell);
        return <circle key={cell} cx={x + CELL / 2} cy={y + CELL / 2} r={CELL * 0.39} />;
      })}
    </svg>
  );
}

function Overlay({ kind }: { kind: Kind }) {
  // The board's own digits move into a corner, except in the guide, which covers none of them.
  const inset = CELL * (guidesDigit() ? 0.5 : 0.42);
  return (
    <svg class="overlay" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      {CLASSIC.cells.map((cell) => (
        <text
          key={cell}
          x={cornerOf(CLASSIC, cell).x + inset}
          y={cornerOf(CLASSIC, cell).y + inset}
        >
          {overlaid(kind, cell) || ""}
        </text>
      ))}
    </svg>
  );
}
