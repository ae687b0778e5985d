/** A position: everything on a board, as one value. Links and the text form carry all of it. */
import { type Digit, digitsOf, lineOf, type Mask } from "../../board/geometry";
import type { Layout } from "../../board/layout";

/** What a cell holds. Notes stay beneath a digit, and show again if it is erased. */
export interface Content {
  digit: Digit;
  notes: Mask;
  centre: Mask;
  colour: number;
}

export interface Position {
  layout: Layout;
  /** A symbol for each cell, with a dot for an empty one. */
  givens: string;
  cells: readonly Content[];
  /** The date, as YYYY-MM-DD, of which this puzzle is a daily. */
  daily?: string;
}

export const EMPTY: Content = { digit: 0, notes: 0, centre: 0, colour: 0 };

/** `board` is the givens with a player's digits. */
export function positionOf(layout: Layout, givens: string, board = givens): Position {
  return { layout, givens, cells: digitsOf(board).map((digit) => ({ ...EMPTY, digit })) };
}

export const digitsOn = ({ cells }: Position): Digit[] => cells.map(({ digit }) => digit);
export const boardOf = (position: Position) => lineOf(digitsOn(position));

/** The givens, or the board, with the rules: what Python's `Grid` reads. */
export const puzzleLine = ({ layout, givens }: Position) => layout.line(givens);
export const boardLine = (position: Position) => position.layout.line(boardOf(position));

/** Equal for two games of one puzzle. */
export const puzzleKey = ({ layout, givens }: Pick<Position, "layout" | "givens">) =>
  `${layout.key}:${givens}`;

/** The same puzzle with none of the player's work. */
export function bare({ layout, givens, daily }: Position): Position {
  return { ...positionOf(layout, givens), daily };
}

export function sameContent(a: Content, b: Content | undefined): boolean {
  return (
    a.digit === b?.digit && a.notes === b.notes && a.centre === b.centre && a.colour === b.colour
  );
}

export const sameCells = (a: Position, b: Position) =>
  a.cells.every((content, cell) => sameContent(content, b.cells[cell]));
