/** The sheet that a puzzle is entered on: what it holds, where the caret is, and the way back. */
import { signal } from "@preact/signals";
import { type Cell, type Digit, digitsOf, LINE, lineOf } from "../../board/geometry";
import { CLASSIC, Layout, layoutOf } from "../../board/layout";
import type { Rules } from "../../board/rules";
import { announce } from "../../shell/notices";
import * as expect from "../../storage/expect";
import { thisTab } from "../../storage/local";
import { Shelf } from "../../storage/shelf";
import { type Position, positionOf, puzzleKey } from "../state/position";

interface Moment {
  position: Position;
  caret: Cell;
}

const shelf = new Shelf<Position>("entry", 2, parse, ({ layout, givens }) => ({
  rules: layout.rules,
  givens,
}));

export const blank = (layout = CLASSIC) => positionOf(layout, ".".repeat(layout.cells.length));

export const entering = signal(thisTab.get("entering") === "yes");
export const typed = signal<Position>(shelf.get("typed") ?? blank());
export const caret = signal<Cell>(onBoard(Number(thisTab.get("caret"))));
export const earlier = signal<readonly Moment[]>([]);
export const later = signal<readonly Moment[]>([]);

entering.subscribe((on) => thisTab.set("entering", on ? "yes" : "no"));
caret.subscribe((cell) => thisTab.set("caret", String(cell)));

export function retype(position: Position): void {
  if (puzzleKey(position) !== puzzleKey(typed.value)) remember();
  show(position);
}

/** The same givens under other rules. Pieces that are still being painted need not be whole. */
export function changeRules(changes: Partial<Rules>): void {
  const layout = sketch({ ...typed.value.layout.rules, ...changes });
  retype(layout.size === typed.value.layout.size ? { ...typed.value, layout } : blank(layout));
}

/** Writes a given, or with 0 an empty cell, and moves on. Even a skip is a step to undo. */
export function typeDigit(digit: Digit): void {
  const { layout } = typed.value;
  announce(`${layout.cellName(caret.value)} ${layout.symbol(digit) || "empty"}`);
  remember();
  show(withGivens(givens().with(caret.value, digit)));
  caret.value = Math.min(caret.value + 1, layout.cells.length - 1);
}

export function setGiven(digit: Digit): void {
  retype(withGivens(givens().with(caret.value, digit)));
}

export function backspace(): void {
  if (!givens()[caret.value]) caret.value = Math.max(caret.value - 1, 0);
  setGiven(0);
}

/** Moves all from the caret on by one cell, as after a missed skip. Gives the digit pushed off. */
export function insertCell(): Digit {
  const before = givens();
  retype(withGivens(before.toSpliced(caret.value, 0, 0).slice(0, -1)));
  return before.at(-1) ?? 0;
}

export function deleteCell(): void {
  retype(withGivens([...givens().toSpliced(caret.value, 1), 0]));
}

export function travelInEntry(way: "undo" | "redo"): void {
  const [from, to] = way === "undo" ? [earlier, later] : [later, earlier];
  const moment = from.value.at(-1);
  if (!moment) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, { position: typed.value, caret: caret.value }];
  show(moment.position);
  caret.value = moment.caret;
}

const givens = () => digitsOf(typed.value.givens);

/** A player's digits, as from a photo, stay wherever the givens do not change. */
function withGivens(digits: readonly Digit[]): Position {
  const before = givens();
  const fresh = positionOf(typed.value.layout, lineOf(digits));
  const cells = fresh.cells.map(
    (content, cell) => (digits[cell] === before[cell] && typed.value.cells[cell]) || content,
  );
  return { ...fresh, cells };
}

function remember(): void {
  earlier.value = [...earlier.value, { position: typed.value, caret: caret.value }];
  later.value = [];
}

function show(position: Position): void {
  typed.value = { ...position };
  caret.value = onBoard(caret.value);
  if (puzzleKey(position) !== puzzleKey(blank())) shelf.put("typed", position);
  else if (entering.value) shelf.remove("typed");
}

function onBoard(cell: Cell): Cell {
  return typed.value.layout.cells[cell] ?? 0;
}

/** Like `layoutOf`, but the pieces may have any number of cells. */
function sketch({ pieces, ...rest }: Rules): Layout {
  if (!pieces) return layoutOf(rest);
  const { size } = rest;
  if (pieces.length !== size * size || pieces.some((piece) => !(piece >= 0 && piece < size))) {
    throw new Error("its pieces are damaged");
  }
  const rows = pieces.map((_, cell) => Math.floor(cell / size));
  return new Layout({ ...layoutOf({ ...rest, pieces: rows }).rules, pieces });
}

/** Version 1 was the 81 characters of a classic grid. */
function parse(data: unknown, version: number): Position {
  if (version === 1) return positionOf(CLASSIC, expect.text(data, LINE));
  const saved = data as { rules: Rules; givens: unknown };
  const layout = sketch(saved.rules);
  const symbols = lineOf(layout.digits);
  return positionOf(
    layout,
    expect.text(saved.givens, new RegExp(`^[.${symbols}]{${layout.cells.length}}$`)),
  );
}
