/** A position on its way into the game or out of it, as a link or as text. */
import {
  CELLS,
  candidatesOf,
  cellsOfUnit,
  DIGITS,
  digitsIn,
  digitsOf,
  LINE,
  lineOf,
  type Mask,
} from "../../board/geometry";
import { boardOf, contentOf, digitsOn, type Game } from "./game";

export interface Position {
  givens: string;
  /** The givens with the player's digits. */
  board?: string;
  notes?: readonly Mask[];
}

const LINK_VERSION = 1;

export const puzzleFragment = (game: Game) => `puzzle=${game.givens.replaceAll(".", "0")}`;

/** Notes take two base-32 characters a cell. Blanks are zeros, since chat apps drop a last dot. */
export function positionFragment(game: Game): string {
  const masks = CELLS.map((cell) => notesShown(game, cell));
  const notes = masks.map((mask) => mask.toString(32).padStart(2, "0")).join("");
  const noted = masks.some(Boolean) ? `&notes=${notes}` : "";
  return `${puzzleFragment(game)}&v=${LINK_VERSION}&board=${digitsOn(game).join("")}${noted}`;
}

/** Throws, with the reason in a player's words, if the link is damaged. */
export function parseLink(link: URLSearchParams): Position {
  const givens = parseLine(link.get("puzzle") ?? "", "puzzle");
  if (Number(link.get("v")) > LINK_VERSION)
    throw new Error("it is from a later version of Ninefold");
  const board = link.has("board") ? parseLine(link.get("board") ?? "", "board") : undefined;
  if (board && CELLS.some((cell) => ![".", board[cell]].includes(givens[cell]))) {
    throw new Error("its board does not match its puzzle");
  }
  const notes = link.get("notes") ?? undefined;
  if (notes !== undefined && !/^([0-9a-f][0-9a-v]){81}$/.test(notes)) {
    throw new Error("its notes are cut short or damaged");
  }
  return { givens, board, notes: notes?.match(/../g)?.map((pair) => Number.parseInt(pair, 32)) };
}

function parseLine(text: string, part: string): string {
  if (LINE.test(text)) return lineOf(digitsOf(text));
  const stray = /[^.0-9]/.exec(text);
  throw new Error(
    stray
      ? `character ${stray.index + 1} of its ${part} is neither a digit nor a dot`
      : `its ${part} has ${text.length} cells, not 81`,
  );
}

/** The framed grid of candidates that forums use. A cell without notes shows all that it can hold. */
export function candidateGrid(game: Game): string {
  const [board, digits] = [boardOf(game), digitsOn(game)];
  const texts = CELLS.map((cell) =>
    digits[cell]
      ? board[cell]
      : digitsIn(notesShown(game, cell) || candidatesOf(digits, cell)).join("") || ".",
  );
  const width = Math.max(...texts.map((text) => text?.length ?? 0));
  const rule = `+${`${"-".repeat(3 * width + 4)}+`.repeat(3)}`;
  const rows = DIGITS.flatMap((row) => {
    const cells = cellsOfUnit(`row ${row}`).map((cell) => texts[cell]?.padEnd(width));
    const line = `| ${[0, 3, 6].map((at) => cells.slice(at, at + 3).join(" ")).join(" | ")} |`;
    return row % 3 ? [line] : [line, rule];
  });
  return [rule, ...rows].join("\n");
}

function notesShown(game: Game, cell: number): Mask {
  const { digit, notes, centre } = contentOf(game, cell);
  return digit ? 0 : centre || notes;
}
