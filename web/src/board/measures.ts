/** Where things lie on a board, in the units of its SVG layer. The style sheet is given the same. */
import type { Cell, Digit } from "./geometry";
import type { Layout } from "./layout";

export const CELL = 100;

/** Between boxes. */
export const GAP = 10;

export interface Point {
  x: number;
  y: number;
}

/** Boxes need not be square, so the gaps down a board and across it may differ in number. */
export function extentOf(layout: Layout): Point {
  const { x, y } = cornerOf(layout, layout.cells.length - 1);
  return { x: x + CELL, y: y + CELL };
}

export function cornerOf(layout: Layout, cell: Cell): Point {
  const [height, width] = layout.rules.box ?? [layout.size, layout.size];
  const edge = (index: number, run: number) => index * CELL + Math.floor(index / run) * GAP;
  return { x: edge(layout.columnOf(cell), width), y: edge(layout.rowOf(cell), height) };
}

/** The grid of notes within a cell. Among cages it draws in, clear of the outline and the total. */
export function noteGrid(layout: Layout) {
  const across = Math.ceil(Math.sqrt(layout.size));
  const down = Math.ceil(layout.size / across);
  const [left, top, right, bottom] = layout.cages.length ? [13, 28, 87, 91] : [5, 5, 95, 95];
  const pitch = { x: (right - left) / across, y: (bottom - top) / down };
  return { across, down, left, top, pitch };
}

/** The middle of a place in that grid, from the cell's corner. A digit's own place is its value. */
export function placeOfNote(layout: Layout, place: number): Point {
  const { across, left, top, pitch } = noteGrid(layout);
  return {
    x: left + (((place - 1) % across) + 0.5) * pitch.x,
    y: top + (Math.floor((place - 1) / across) + 0.5) * pitch.y,
  };
}

export function centreOfNote(layout: Layout, cell: Cell, digit: Digit): Point {
  const [corner, place] = [cornerOf(layout, cell), placeOfNote(layout, digit)];
  return { x: corner.x + place.x, y: corner.y + place.y };
}
