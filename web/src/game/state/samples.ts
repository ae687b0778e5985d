/** Games for the unit tests. */
import { digitsIn } from "../../board/geometry";
import { contentOf, type Game, moveTo, newGame } from "./game";
import { place } from "./moves";
import { positionOf } from "./position";

export const GIVENS = [
  "53..7....",
  "6..195...",
  ".98....6.",
  "8...6...3",
  "4..8.3..1",
  "7...2...6",
  ".6....28.",
  "...419..5",
  "....8..79",
].join("");

export const SOLUTION = [
  "534678912",
  "672195348",
  "198342567",
  "859761423",
  "426853791",
  "713924856",
  "961537284",
  "287419635",
  "345286179",
].join("");

export const FRESH = newGame(
  { givens: GIVENS, solution: SOLUTION, level: "easy" },
  "dealt",
  "2027-03-01",
);

/** The game after placements written as "R1C3=4". */
export function after(game: Game, ...placements: string[]): Game {
  return placements.reduce(
    (it, text) => place(it, game.layout.parseCell(text), Number(text.at(-1))),
    game,
  );
}

/** The game after one move that leaves this board. */
export const filled = (game: Game, board: string) =>
  moveTo(game, positionOf(game.layout, game.givens, board).cells);

export const notesIn = (game: Game, name: string) =>
  digitsIn(contentOf(game, game.layout.parseCell(name)).notes);
