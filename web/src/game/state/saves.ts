/** The saved form of a game, version 1: its fields, with each cell's content packed in a number. */

import { CELLS, clashes, digitsOf } from "../../board/geometry";
import { COLOURS } from "../../board/square";
import { LEVELS } from "../../engine/puzzle";
import * as expect from "../../storage/expect";
import { type Content, contentOf, type Game, isGiven, type Move, ORIGINS } from "./game";

export const SAVE_VERSION = 1;

export function packGame(game: Game): unknown {
  const packMove = (move: Move) => move.map((it) => [it.cell, pack(it.before), pack(it.after)]);
  return {
    ...game,
    cells: game.cells.map(pack),
    past: game.past.map(packMove),
    future: game.future.map(packMove),
  };
}

/** Throws unless the data is a whole game that can be played to its end. */
export function parseGame(data: unknown): Game {
  const saved = expect.record(data);
  const game: Game = {
    givens: expect.text(saved.givens, /^[.1-9]{81}$/),
    solution: expect.text(saved.solution, /^[1-9]{81}$/),
    level: expect.oneOf(saved.level, LEVELS),
    origin: expect.oneOf(saved.origin, ORIGINS),
    date: expect.text(saved.date, /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/),
    score: expect.optional(saved.score, parseScore),
    cells: expect.list(saved.cells, unpack),
    past: expect.list(saved.past, parseMove),
    future: expect.list(saved.future, parseMove),
    hints: expect.whole(saved.hints),
    headStart: expect.flag(saved.headStart),
    elapsed: expect.whole(saved.elapsed),
    savedAt: expect.whole(saved.savedAt),
  };
  return expect.ensure(game, game.cells.length === CELLS.length && agreesWithItsGivens(game));
}

function agreesWithItsGivens(game: Game): boolean {
  const [givens, solution] = [digitsOf(game.givens), digitsOf(game.solution)];
  const keeps = (cell: number, { digit }: Content) =>
    !isGiven(game, cell) || (digit === givens[cell] && digit === solution[cell]);
  const changes = [...game.past, ...game.future].flat();
  return (
    clashes(solution).length === 0 &&
    CELLS.every((cell) => keeps(cell, contentOf(game, cell))) &&
    changes.every(({ cell, before, after }) => keeps(cell, before) && keeps(cell, after))
  );
}

function parseScore(data: unknown) {
  const { value, exact } = expect.record(data);
  return { value: expect.ensure<number>(value, Number.isFinite(value)), exact: expect.flag(exact) };
}

function parseMove(data: unknown): Move {
  return expect.list(data, (change) => {
    const [cell, before, after] = expect.list(change, expect.whole);
    return { cell: expect.whole(cell, 80), before: unpack(before), after: unpack(after) };
  });
}

/** From the low bits up: the digit (4 bits), notes (9), centre marks (9) and the colour. */
function pack({ digit, notes, centre, colour }: Content): number {
  return digit | (notes << 4) | (centre << 13) | (colour << 22);
}

function unpack(data: unknown): Content {
  const bits = expect.whole(data, ((COLOURS.length + 1) << 22) - 1);
  const digit = expect.whole(bits & 15, 9);
  return { digit, notes: (bits >> 4) & 511, centre: (bits >> 13) & 511, colour: bits >> 22 };
}
