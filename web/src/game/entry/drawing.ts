/** Painting a jigsaw's pieces, and dragging out a Killer's cages. */
import { computed, signal } from "@preact/signals";
import type { Pick } from "../../board/Board";
import type { Cell } from "../../board/geometry";
import { announce } from "../../shell/notices";
import { caret, changeRules, typed } from "./sheet";

export type Pen = "Digits" | "Pieces" | "Cages";

/** Whether the puzzle is to be a Killer, though it may have no cage yet. */
export const wantsCages = signal(false);
export const chosenPen = signal<Pen>("Digits");
/** The piece being painted, from 1. */
export const paint = signal(1);
/** The cells of the cage being made, and the figures typed for it so far. */
export const outlined = signal<readonly Cell[]>([]);
let figures = "";

export const pens = computed(() => {
  const { pieces, cages } = typed.value.layout.rules;
  const offered = { Digits: true, Pieces: pieces, Cages: wantsCages.value || cages.length };
  return (["Digits", "Pieces", "Cages"] as const).filter((each) => offered[each]);
});

export const pen = computed(() =>
  pens.value.includes(chosenPen.value) ? chosenPen.value : "Digits",
);

export function choosePen(next: Pen): void {
  chosenPen.value = next;
  outlined.value = [];
}

export function pickCell(cell: Cell, how: Pick): void {
  const from = caret.value;
  caret.value = cell;
  if (how === "move" && pen.value === "Cages") outlined.value = [];
  else if (pen.value === "Cages") outline(cell, how, from);
  else if (how !== "move" && pen.value === "Pieces") paintCell(cell);
}

/** How many cells a piece still lacks. It is negative if the piece has too many. */
export function cellsLacking(piece: number): number {
  const { size, pieces } = typed.value.layout.rules;
  return size - (pieces ?? []).filter((each) => each === piece - 1).length;
}

/** Why the pieces are not yet a jigsaw, if they are not. */
export function unfinishedPieces(): string | undefined {
  const { size, digits, rules } = typed.value.layout;
  const wrong = rules.pieces ? digits.filter(cellsLacking) : [];
  const counts = wrong.map((piece) => `piece ${piece} has ${size - cellsLacking(piece)}`);
  return wrong.length ? `Each piece needs ${size} cells, but ${counts.join(", ")}.` : undefined;
}

/** The next figure of the outlined cage's total. A first 0 makes a cage without one. */
export function typeFigure(figure: number): void {
  if (!outlined.value.length) outline(caret.value, "press", caret.value);
  const { size } = typed.value.layout;
  const longer = figures + figure;
  figures = Number(longer) > (size * (size + 1)) / 2 ? String(figure) : longer;
  const cage = { cells: outlined.value, total: Number(figures) };
  changeRules({ cages: [...cagesApartFrom(cage.cells), cage] });
  announce(`A cage of ${cage.cells.length}, ${cage.total || "with no total"}`);
}

export function eraseCage(): void {
  changeRules({ cages: cagesApartFrom([caret.value, ...outlined.value]) });
  outlined.value = [];
  figures = "";
}

function paintCell(cell: Cell): void {
  const { pieces } = typed.value.layout.rules;
  changeRules({ pieces: pieces?.with(cell, paint.value - 1) });
}

/** A drag adds cells, and so does a tap beside a cage that has no total yet. */
function outline(cell: Cell, how: Pick, from: Cell): void {
  const { layout } = typed.value;
  const cells = outlined.value;
  const isFresh = !figures && !cells.some(layout.cageOf);
  const touches = (other: Cell) =>
    Math.abs(layout.rowOf(other) - layout.rowOf(cell)) +
      Math.abs(layout.columnOf(other) - layout.columnOf(cell)) ===
    1;
  let next: readonly Cell[];
  if (how === "extend") next = [...(isFresh ? cells : []), from, cell];
  else if (isFresh && cells.some(touches)) next = [...cells, cell];
  else next = layout.cageOf(cell)?.cells ?? [cell];
  outlined.value = [...new Set(next)].slice(0, layout.size);
  figures = "";
  // Cages that a new one is dragged over make way for it.
  if (how === "extend") changeRules({ cages: cagesApartFrom(outlined.value) });
}

function cagesApartFrom(cells: readonly Cell[]) {
  const { cages } = typed.value.layout.rules;
  return cages.filter((cage) => !cage.cells.some((cell) => cells.includes(cell)));
}
