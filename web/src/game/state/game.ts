/** A game as a value. A move is data, so undo, redo and saving all come from one list. */
import { CELLS, type Cell, type Digit, digitsOf, lineOf, type Mask } from "../../board/geometry";
import type { Puzzle } from "../../engine/puzzle";

/** What a cell holds. Notes stay beneath a digit, and show again if it is erased. */
export interface Content {
  digit: Digit;
  notes: Mask;
  centre: Mask;
  colour: number;
}

export interface Change {
  cell: Cell;
  before: Content;
  after: Content;
}

export type Move = readonly Change[];

export interface Score {
  value: number;
  /** If not, the value is a lower bound. */
  exact: boolean;
}

export const ORIGINS = ["dealt", "daily", "entered"] as const;

export interface Game extends Puzzle {
  origin: (typeof ORIGINS)[number];
  /** The local date on which it began, as YYYY-MM-DD; a daily's win belongs to this day. */
  date: string;
  score?: Score;
  cells: readonly Content[];
  past: readonly Move[];
  future: readonly Move[];
  hints: number;
  /** Whether it came with digits already entered, so that its time sets no record. */
  headStart: boolean;
  /** Milliseconds on the clock, and the time of day, when it was last saved. */
  elapsed: number;
  savedAt: number;
}

export const EMPTY: Content = { digit: 0, notes: 0, centre: 0, colour: 0 };

export function newGame(puzzle: Puzzle, origin: Game["origin"], date: string): Game {
  return {
    ...puzzle,
    origin,
    date,
    cells: digitsOf(puzzle.givens).map((digit) => ({ ...EMPTY, digit })),
    past: [],
    future: [],
    hints: 0,
    headStart: false,
    elapsed: 0,
    savedAt: 0,
  };
}

export const contentOf = (game: Game, cell: Cell): Content => game.cells[cell] ?? EMPTY;
export const isGiven = (game: Game, cell: Cell) => game.givens[cell] !== ".";
export const digitsOn = (game: Game): Digit[] => game.cells.map(({ digit }) => digit);
export const boardOf = (game: Game) => lineOf(digitsOn(game));
export const isSolved = (game: Game) => boardOf(game) === game.solution;

/** Whether leaving it would lose nothing, since another like it can be dealt. */
export const isDisposable = (game: Game) =>
  game.origin === "dealt" && game.past.length + game.future.length === 0 && !isSolved(game);

/** The cells whose digit differs from the solution's. */
export function wrongCells(game: Game): Cell[] {
  const solution = digitsOf(game.solution);
  return CELLS.filter((cell) => ![0, solution[cell]].includes(contentOf(game, cell).digit));
}

/** The game after a move that leaves these cells; the same game, if nothing differs. */
export function moveTo(game: Game, cells: readonly Content[]): Game {
  const move = cells
    .map((after, cell) => ({ cell, before: contentOf(game, cell), after }))
    .filter(({ before, after }) => !same(before, after));
  return move.length ? { ...game, cells, past: [...game.past, move], future: [] } : game;
}

export function undo(game: Game): Game {
  const move = game.past.at(-1);
  if (!move) return game;
  const cells = replay(game, move, "before");
  return { ...game, cells, past: game.past.slice(0, -1), future: [...game.future, move] };
}

export function redo(game: Game): Game {
  const move = game.future.at(-1);
  if (!move) return game;
  const cells = replay(game, move, "after");
  return { ...game, cells, past: [...game.past, move], future: game.future.slice(0, -1) };
}

/** Back to the last board with no wrong digit on it. Redo leads forward again. */
export function rewind(game: Game): Game {
  let earlier = game;
  while (earlier.past.length && wrongCells(earlier).length) earlier = undo(earlier);
  return earlier;
}

function replay(game: Game, move: Move, side: "before" | "after"): Content[] {
  const cells = [...game.cells];
  for (const change of move) cells[change.cell] = change[side];
  return cells;
}

function same(a: Content, b: Content): boolean {
  return (
    a.digit === b.digit && a.notes === b.notes && a.centre === b.centre && a.colour === b.colour
  );
}
