/** A game as a value. A move is data, so undo, redo and saving all come from one list. */
import { type Cell, type Digit, digitsOf } from "../../board/geometry";
import { CLASSIC } from "../../board/layout";
import type { Puzzle } from "../../engine/puzzle";
import { boardOf, type Content, EMPTY, type Position, positionOf, sameContent } from "./position";

export interface Change {
  cell: Cell;
  before: Content;
  after: Content;
}

export interface Move {
  changes: readonly Change[];
  /** The combinations that it strikes out, or restores if they are struck. */
  strikes: readonly string[];
}

export interface Score {
  value: number;
  /** If not, the value is a lower bound. */
  exact: boolean;
}

/** What a hint proved. It holds for as long as the digits of its board are all still there. */
export interface Taught {
  technique: string;
  board: string;
  removed: readonly [Cell, Digit][];
}

/** A cell's digit changed, by a move or by Undo, when the clock stood `at` so many milliseconds. */
export interface Written {
  at: number;
  cell: Cell;
  digit: Digit;
}

export const ORIGINS = ["dealt", "daily", "entered"] as const;

export interface Game extends Position, Pick<Puzzle, "solution" | "level"> {
  origin: (typeof ORIGINS)[number];
  /** The local date on which it began, as YYYY-MM-DD, or the day whose daily it is. */
  date: string;
  score?: Score;
  past: readonly Move[];
  future: readonly Move[];
  /** The combinations that the player has struck out of cages; see cages.ts. */
  struck: readonly string[];
  taught: readonly Taught[];
  log: readonly Written[];
  hints: number;
  /** The clock at each hint. Saves of version 1 have only the count. */
  hintsAt: readonly number[];
  /** Uses of Check, Why? and anything else that looks at the solution. */
  checks: number;
  /** Whether it came with digits already entered, so that its time sets no record. */
  headStart: boolean;
  /** Milliseconds on the clock, and the time of day, when it was last saved. */
  elapsed: number;
  savedAt: number;
}

export function newGame(
  { givens, solution, level }: Puzzle,
  origin: Game["origin"],
  date: string,
  layout = CLASSIC,
): Game {
  return {
    ...positionOf(layout, givens),
    solution,
    level,
    origin,
    date,
    daily: origin === "daily" ? date : undefined,
    past: [],
    future: [],
    struck: [],
    taught: [],
    log: [],
    hints: 0,
    hintsAt: [],
    checks: 0,
    headStart: false,
    elapsed: 0,
    savedAt: 0,
  };
}

export const contentOf = (game: Game, cell: Cell): Content => game.cells[cell] ?? EMPTY;
export const isGiven = (game: Game, cell: Cell) => game.givens[cell] !== ".";
export const isSolved = (game: Game) => boardOf(game) === game.solution;

export const isTouched = (game: Game) => game.past.length + game.future.length > 0;

/** The cells whose digit differs from the solution's. */
export function wrongCells(game: Game): Cell[] {
  const solution = digitsOf(game.solution);
  return game.layout.cells.filter(
    (cell) => ![0, solution[cell]].includes(contentOf(game, cell).digit),
  );
}

/** The game after a move that leaves these cells; the same game, if nothing differs. */
export function moveTo(
  game: Game,
  cells: readonly Content[],
  strikes: readonly string[] = [],
): Game {
  const changes = cells
    .map((after, cell) => ({ cell, before: contentOf(game, cell), after }))
    .filter(({ before, after }) => !sameContent(before, after));
  if (!changes.length && !strikes.length) return game;
  const move = { changes, strikes };
  return { ...replay(game, move, "after"), past: [...game.past, move], future: [] };
}

/** A changed game, with the digits that changed added to its log. */
export function logged(before: Game, after: Game, at: number): Game {
  const written = after.cells
    .map(({ digit }, cell) => ({ at, cell, digit }))
    .filter(({ cell, digit }) => digit !== contentOf(before, cell).digit);
  return { ...after, log: [...after.log, ...written] };
}

export function undo(game: Game): Game {
  const move = game.past.at(-1);
  if (!move) return game;
  return {
    ...replay(game, move, "before"),
    past: game.past.slice(0, -1),
    future: [...game.future, move],
  };
}

export function redo(game: Game): Game {
  const move = game.future.at(-1);
  if (!move) return game;
  return {
    ...replay(game, move, "after"),
    past: [...game.past, move],
    future: game.future.slice(0, -1),
  };
}

/** Back to the last board with no wrong digit on it. Redo leads forward again. */
export function rewind(game: Game): Game {
  let earlier = game;
  while (earlier.past.length && wrongCells(earlier).length) earlier = undo(earlier);
  return earlier;
}

function replay(game: Game, { changes, strikes }: Move, side: "before" | "after"): Game {
  const cells = [...game.cells];
  for (const change of changes) cells[change.cell] = change[side];
  const struck = [
    ...game.struck.filter((each) => !strikes.includes(each)),
    ...strikes.filter((each) => !game.struck.includes(each)),
  ];
  return { ...game, cells, struck };
}
