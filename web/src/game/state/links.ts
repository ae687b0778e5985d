/** A position as a link or as text. Python's formats/programs/position.py reads and writes both. */
import { digitsOf, LINE, lineOf, SYMBOLS } from "../../board/geometry";
import { type Layout, readLine } from "../../board/layout";
import { COLOURS } from "../../board/square";
import { isDate } from "./dates";
import { boardOf, type Content, type Position, puzzleLine } from "./position";

const VERSION = 2;
const TEXT_FORM = "ninefold-position#";

/** Blanks are zeros, since chat apps drop a last dot. */
const zeroed = (cells: string) => cells.replaceAll(".", "0");

/** How many base-32 characters a cell's marks take. */
const widthOfMarks = ({ size }: Layout) => Math.ceil(size / 5);

/** The part of a link after its `#`. A bare classic puzzle needs no version. */
export function writeFragment(position: Position): string {
  const { layout, givens, cells, daily } = position;
  const each = (field: keyof Content, width: number) =>
    cells.some((content) => content[field]) &&
    cells.map((content) => content[field].toString(32).padStart(width, "0")).join("");
  const fields = Object.entries({
    board: boardOf(position) !== givens && zeroed(boardOf(position)),
    notes: each("notes", widthOfMarks(layout)),
    centre: each("centre", widthOfMarks(layout)),
    colours: each("colour", 1),
    daily,
  }).flatMap(([key, text]) => (text ? [`&${key}=${text}`] : []));
  const line = puzzleLine(position);
  const isPlain = LINE.test(line);
  const version = isPlain && !fields.length ? "" : `&v=${VERSION}`;
  return `puzzle=${isPlain ? zeroed(line) : line}${version}${fields.join("")}`;
}

export const writeText = (position: Position) => TEXT_FORM + writeFragment(position);

/** Reads text that is just one of our links, text forms or lines. Throws if that is damaged. */
export function readOurs(text: string): Position | undefined {
  const word = text.trim();
  if (/\s/.test(word)) return undefined;
  if (LINE.test(word) || /^ninefold\d+:/.test(word)) {
    return parseLink(new URLSearchParams({ puzzle: word }));
  }
  const start = word.indexOf("#") + 1;
  const link = new URLSearchParams(word.slice(start));
  return start && link.has("puzzle") ? parseLink(link) : undefined;
}

/** Reads version 1 or 2. Throws, with the reason in a player's words, if the link is damaged. */
export function parseLink(link: URLSearchParams): Position {
  const version = link.get("v") ?? "1";
  if (!/^\d+$/.test(version)) throw new Error("its version is damaged");
  if (Number(version) > VERSION) throw new Error("it is from a later version of Ninefold");
  const puzzle = link.get("puzzle") ?? "";
  const { layout, cells: givens } = readLine(
    puzzle.startsWith("ninefold") ? puzzle : parseCells(puzzle, "puzzle", 9),
  );
  const board = parseCells(link.get("board") ?? givens, "board", layout.size);
  if (layout.cells.some((cell) => ![".", board[cell]].includes(givens[cell]))) {
    throw new Error("its board does not match its puzzle");
  }

  function numbers(key: string, width: number, most: number): number[] {
    const text = link.get(key);
    if (text === null) return [];
    const whole = /^[0-9a-v]*$/.test(text) && text.length === width * layout.cells.length;
    const at = (cell: number) => Number.parseInt(text.slice(cell * width, (cell + 1) * width), 32);
    if (whole && layout.cells.every((cell) => at(cell) <= most)) return layout.cells.map(at);
    throw new Error(`its ${key === "centre" ? "centre marks" : key} are cut short or damaged`);
  }

  const marks = (key: string) => numbers(key, widthOfMarks(layout), 2 ** layout.size - 1);
  const [notes, centre] = [marks("notes"), marks("centre")];
  const colours = numbers("colours", 1, COLOURS.length);
  const daily = link.get("daily") ?? undefined;
  if (daily !== undefined && !isDate(daily)) throw new Error("its daily’s date is damaged");
  const cells = digitsOf(board).map((digit, cell) => ({
    digit,
    notes: notes[cell] ?? 0,
    centre: centre[cell] ?? 0,
    colour: colours[cell] ?? 0,
  }));
  return { layout, givens, cells, daily };
}

function parseCells(text: string, part: string, size: number): string {
  const stray = new RegExp(`[^.0${SYMBOLS.slice(0, size)}]`).exec(text);
  if (stray) {
    throw new Error(`character ${stray.index + 1} of its ${part} is neither a digit nor a dot`);
  }
  if (text.length !== size * size) {
    throw new Error(`its ${part} has ${text.length} cells, not ${size * size}`);
  }
  return lineOf(digitsOf(text));
}
