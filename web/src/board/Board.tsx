/** The grid. It draws what it is given and reports where the person points; it holds no game. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { CellContent } from "./CellContent";
import { frameOf } from "./frame";
import type { Cell, Digit } from "./geometry";
import { cellAfterKey } from "./keys";
import { Links } from "./Links";
import { CLASSIC, type Layout } from "./layout";
import { CELL, cornerOf } from "./measures";
import { COLOURS, describe, type Square } from "./square";
import { type Step, withStep } from "./step";
import "./board.css";
import "./cell.css";
import "./colours.css";
import "./step.css";

/** By arrow key; by tap, click or Enter; with Ctrl or Cmd; with Shift, or by dragging. */
export type Pick = "move" | "press" | "toggle" | "extend";

interface Props {
  label: string;
  /** Classic, if none is given. */
  layout?: Layout;
  squares: readonly Square[];
  /** The cell that holds the keyboard's place. */
  cursor?: Cell;
  selected?: readonly Cell[];
  /** Whether several cells can be selected; if not, every pick is a move or a press. */
  multiple?: boolean;
  /** Without this the board is a picture, which a screen reader can still explore. */
  onPick?: (cell: Cell, how: Pick) => void;
  /** A plain press, and any drag that followed it, has ended. */
  onRelease?: () => void;
  step?: Step;
  /** Notes of this digit stand out. */
  lit?: Digit;
  /** Whether notes go round the corners. */
  corners?: boolean;
  /** Whether rows and columns are numbered, in the 0.75rem or more that the caller leaves free. */
  numbered?: boolean;
  /** Laid over the board. */
  children?: ComponentChildren;
}

export function Board(props: Props) {
  const { layout = CLASSIC, cursor = 0, selected = [], multiple, onPick, onRelease, step } = props;
  const squares = step ? withStep(props.squares, step, layout) : props.squares;
  const { style, extent, classes, totals, lines } = useMemo(() => frameOf(layout), [layout.key]);
  const grid = useRef<HTMLDivElement>(null);
  const dragging = useRef(false);

  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusCursor(grid.current);
  }, [cursor]);

  function pick(cell: Cell, plain: Pick, event: MouseEvent | KeyboardEvent) {
    const toggles = plain === "press" && (event.ctrlKey || event.metaKey);
    const how = !multiple ? plain : event.shiftKey ? "extend" : toggles ? "toggle" : plain;
    onPick?.(cell, how);
    if (how !== "press" || !onRelease) return;
    if (event.type === "pointerdown") whenLifted(onRelease);
    else onRelease();
  }

  function onKeyDown(event: KeyboardEvent) {
    const next = cellAfterKey(cursor, event, layout);
    if (next === undefined && event.key !== "Enter") return;
    event.preventDefault();
    pick(next ?? cursor, next === undefined ? "press" : "move", event);
  }

  function onPointerMove(event: PointerEvent) {
    dragging.current &&= event.buttons === 1;
    const cell = dragging.current && multiple ? cellWellUnder(event, layout) : undefined;
    if (cell !== undefined && cell !== cursor) onPick?.(cell, "extend");
  }

  const handlers = (cell: Cell) =>
    onPick && {
      tabIndex: cell === cursor ? 0 : -1,
      "aria-selected": selected.includes(cell),
      onPointerDown(event: PointerEvent) {
        dragging.current = event.button === 0 && event.isPrimary;
        if (dragging.current) pick(cell, "press", event);
      },
      // A screen reader clicks, or moves the focus, with no pointer at all.
      onClick: (event: MouseEvent) => event.detail === 0 && pick(cell, "press", event),
      onFocus: () =>
        !dragging.current && (cell !== cursor || !selected.length) && onPick(cell, "move"),
    };

  return (
    <div class={layout.cages.length ? "board caged" : "board"} style={style}>
      <div
        ref={grid}
        role="grid"
        aria-label={props.label}
        aria-multiselectable={multiple}
        onKeyDown={onPick && onKeyDown}
        onKeyUp={() => (dragging.current = false)}
        onPointerMove={onPointerMove}
        onClick={() => (dragging.current = false)}
      >
        {layout.rows.map((row) => (
          // biome-ignore lint/a11y/useFocusableInteractive: in a grid, the cells take the focus
          <div role="row" key={row.id}>
            {row.cells.map((cell) => {
              const square = squares[cell] as Square;
              return (
                // biome-ignore lint/a11y/useFocusableInteractive: `handlers` gives the tab index
                <div
                  key={cell}
                  role="gridcell"
                  class={[classes[cell], square.given ? "given" : "", ...(square.flags ?? [])].join(
                    " ",
                  )}
                  data-cell={layout.cellName(cell)}
                  data-colour={COLOURS[(square.colour ?? 0) - 1]}
                  style={{ "--diagonal": layout.rowOf(cell) + layout.columnOf(cell) }}
                  aria-label={describe(cell, square, layout)}
                  aria-readonly={square.given || undefined}
                  {...handlers(cell)}
                >
                  {totals.has(cell) && <span class="total" data-digit={totals.get(cell)} />}
                  <CellContent
                    layout={layout}
                    square={square}
                    corners={!!props.corners}
                    lit={props.lit ?? 0}
                  />
                </div>
              );
            })}
          </div>
        ))}
      </div>
      <svg class="lines" viewBox={`0 0 ${extent.x} ${extent.y}`} aria-hidden="true">
        {lines}
        {props.numbered && <Numbers layout={layout} />}
        {step && <Links {...{ step, layout, squares }} />}
      </svg>
      {props.children}
    </div>
  );
}

function Numbers({ layout }: { layout: Layout }) {
  return layout.digits.map((number) => {
    const { x, y } = cornerOf(layout, (number - 1) * (layout.size + 1));
    return (
      <g key={number} class="numbers">
        <text x={x + CELL / 2} y="-0.7em">
          {number}
        </text>
        <text x="-0.7em" y={y + CELL / 2} class={number > 9 ? "two-figures" : undefined}>
          {number}
        </text>
      </g>
    );
  });
}

/** Calls back when the pointer is lifted, unless the browser takes it for a pinch or a scroll. */
function whenLifted(lifted: () => void): void {
  const gesture = new AbortController();
  const { signal } = gesture;
  addEventListener("pointerup", lifted, { signal });
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, () => gesture.abort(), { signal });
}

/** Gives the keyboard to the board that lies within an element. */
export function focusCursor(within: ParentNode): void {
  within
    .querySelector<HTMLElement>("[role=gridcell][tabindex='0']")
    ?.focus({ preventScroll: true });
}

/** Only the middle of a cell counts, so that a thumb's wobble does not select its neighbour. */
function cellWellUnder({ clientX, clientY }: PointerEvent, layout: Layout): Cell | undefined {
  const element = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]");
  if (!element?.dataset.cell) return undefined;
  const { left, top, width } = element.getBoundingClientRect();
  const distance = Math.hypot(clientX - left - width / 2, clientY - top - width / 2);
  return distance < width * 0.4 ? layout.parseCell(element.dataset.cell) : undefined;
}
