/** The saved form of a game: its fields, with each cell's content packed in a number. */
import { type Cell, type Digit, digitsOf, SYMBOLS } from "../../board/geometry";
import { type Layout, layoutOf } from "../../board/layout";
import { COLOURS } from "../../board/square";
import { LEVELS } from "../../engine/puzzle";
import * as expect from "../../storage/expect";
import { isDate } from "./dates";
import { type Change, contentOf, type Game, isGiven, type Move, ORIGINS } from "./game";
import type { Content } from "./position";

export const SAVE_VERSION = 2;

/** What version 1 lacked. It held classic games only, which version 2 packs in the same way. */
const SINCE_VERSION_1 = { rules: "9", taught: [], log: [], hintsAt: [], checks: 0, struck: [] };

export function packGame({ layout, daily: _, ...game }: Game): unknown {
  const pack = (content: Content) => packContent(content, layout);
  const packMove = ({ changes, strikes }: Move) => [
    ...changes.map((it) => [it.cell, pack(it.before), pack(it.after)]),
    ...strikes,
  ];
  return {
    ...game,
    rules: layout.key,
    cells: game.cells.map(pack),
    past: game.past.map(packMove),
    future: game.future.map(packMove),
    log: game.log.map(({ at, cell, digit }) => [at, cell, digit]),
  };
}

/** Throws unless the data is a whole game that can be played to its end. */
export function parseGame(data: unknown, version = SAVE_VERSION): Game {
  const saved: Record<string, unknown> = {
    ...expect.record(data),
    ...(version === 1 && SINCE_VERSION_1),
  };
  const layout = layoutOf(expect.text(saved.rules));
  const { size, cells } = layout;
  const grid = (also: string) =>
    new RegExp(`^[${also}${SYMBOLS.slice(0, size)}]{${cells.length}}$`);
  const unpack = (bits: unknown) => unpackContent(bits, layout);
  const cell = (number: unknown) => expect.whole(number, cells.length - 1);

  function candidate(pair: unknown): [Cell, Digit] {
    const [where, digit] = expect.list(pair, expect.whole);
    return [cell(where), expect.whole(digit, size)];
  }

  function change(triple: unknown): Change {
    const [where, before, after] = expect.list(triple, expect.whole);
    return { cell: cell(where), before: unpack(before), after: unpack(after) };
  }

  function move(packed: unknown): Move {
    const parts = expect.list(packed, (part) => (typeof part === "string" ? part : change(part)));
    return {
      changes: parts.filter((part) => typeof part !== "string"),
      strikes: parts.filter((part) => typeof part === "string"),
    };
  }

  const origin = expect.oneOf(saved.origin, ORIGINS);
  const date = expect.ensure<string>(saved.date, isDate(expect.text(saved.date)));
  const game: Game = {
    layout,
    givens: expect.text(saved.givens, grid(".")),
    solution: expect.text(saved.solution, grid("")),
    level: expect.oneOf(saved.level, LEVELS),
    origin,
    date,
    daily: origin === "daily" ? date : undefined,
    score: expect.optional(saved.score, parseScore),
    cells: expect.list(saved.cells, unpack),
    past: expect.list(saved.past, move),
    future: expect.list(saved.future, move),
    struck: expect.list(saved.struck, (each) => expect.text(each)),
    taught: expect.list(saved.taught, (each) => {
      const { technique, board, removed } = expect.record(each);
      return {
        technique: expect.text(technique),
        board: expect.text(board, grid(".")),
        removed: expect.list(removed, candidate),
      };
    }),
    log: expect.list(saved.log, (each) => {
      const [at, ...written] = expect.list(each, expect.whole);
      const [cell, digit] = candidate(written);
      return { at: expect.whole(at), cell, digit };
    }),
    hints: expect.whole(saved.hints),
    hintsAt: expect.list(saved.hintsAt, expect.whole),
    checks: expect.whole(saved.checks),
    headStart: expect.flag(saved.headStart),
    elapsed: expect.whole(saved.elapsed),
    savedAt: expect.whole(saved.savedAt),
  };
  return expect.ensure(game, game.cells.length === cells.length && agreesWithItsGivens(game));
}

function agreesWithItsGivens(game: Game): boolean {
  const [givens, solution] = [digitsOf(game.givens), digitsOf(game.solution)];
  const keeps = (cell: Cell, { digit }: Content) =>
    !isGiven(game, cell) || (digit === givens[cell] && digit === solution[cell]);
  const changes = [...game.past, ...game.future].flatMap((move) => move.changes);
  return (
    game.layout.clashes(solution).length === 0 &&
    game.layout.cells.every((cell) => keeps(cell, contentOf(game, cell))) &&
    changes.every(({ cell, before, after }) => keeps(cell, before) && keeps(cell, after))
  );
}

function parseScore(data: unknown) {
  const { value, exact } = expect.record(data);
  return { value: expect.ensure<number>(value, Number.isFinite(value)), exact: expect.flag(exact) };
}

/**
 * From the low bits up: the digit, notes, centre marks and the colour. On a large board that is more
 * than the 32 bits that shifts can reach, so the fields are multiplied into place.
 */
const radixes = ({ size }: Layout) => ({ digits: size < 16 ? 16 : 32, marks: 2 ** size });

function packContent({ digit, notes, centre, colour }: Content, layout: Layout): number {
  const { digits, marks } = radixes(layout);
  return digit + digits * (notes + marks * (centre + marks * colour));
}

function unpackContent(data: unknown, layout: Layout): Content {
  const { digits, marks } = radixes(layout);
  const bits = expect.whole(data);
  const above = Math.floor(bits / digits);
  return {
    digit: expect.whole(bits % digits, layout.size),
    notes: above % marks,
    centre: Math.floor(above / marks) % marks,
    colour: expect.whole(Math.floor(above / marks ** 2), COLOURS.length),
  };
}
