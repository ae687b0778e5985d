/** A puzzle's rules as plain data, and as the text that Python's variant/line.py reads and writes. */
import { type Cell, range, SYMBOLS } from "./geometry";
import { type Box, RULEBOOK } from "./rulebook";

export interface Cage {
  cells: readonly Cell[];
  /** 0 if it has none. */
  total: number;
}

export interface Rules {
  size: number;
  /** The rules that need no data, such as `diagonal`. */
  names: readonly string[];
  box: Box | null;
  /** For a jigsaw, a label for each cell's piece. */
  pieces: readonly number[] | null;
  /** Units that no rule names. */
  extra: readonly (readonly Cell[])[];
  cages: readonly Cage[];
  symbols: string;
}

const LETTERS = "abcdefghijklmnop";
const MOST_GROUPS = 256;

/** The order in which Python writes names. */
const NAMES = [
  "falling-diagonal",
  "rising-diagonal",
  "diagonal",
  "windoku",
  "disjoint",
  ...Object.keys(RULEBOOK.moves),
];

/** Whole rules from some of their parts, in one order however they were given. Throws with why not. */
export function rulesOf(parts: Partial<Rules>): Rules {
  const { size = 9, names = [], pieces = null, extra = [], cages = [] } = parts;
  const side = RULEBOOK.sides[size];
  if (!side) throw new Error(`a grid’s side is from 4 to 16, not ${size}`);
  const box = pieces ? null : parts.box === undefined ? side.box : parts.box;
  if (box && !side.boxes.some((shape) => `${shape}` === `${box}`)) {
    throw new Error(`boxes of ${box.join("x")} do not tile a ${size}x${size} grid`);
  }
  for (const name of names) {
    const known = Object.hasOwn(side.units, name) || Object.hasOwn(RULEBOOK.moves, name);
    if (!known && !(name === "disjoint" && (box || pieces))) {
      throw new Error(`“${name.slice(0, 40)}” is not a rule that this grid can have`);
    }
  }
  if (extra.some((cells) => cells.length !== size)) {
    throw new Error(`an extra unit needs ${size} cells`);
  }
  if (Math.max(extra.length, cages.length) > MOST_GROUPS) throw new Error("it has too many cages");
  const symbols = parts.symbols ?? SYMBOLS.slice(0, size);
  if (new Set(symbols).size !== size || !new RegExp(`^[0-9A-Za-z]{${size}}$`).test(symbols)) {
    throw new Error(`it needs ${size} different letters or figures for its digits`);
  }
  return {
    size,
    names: NAMES.filter((name) => names.includes(name)),
    box,
    pieces: pieces && relabelled(pieces, size),
    extra: extra.map((cells) => group(cells, size)).sort(inReadingOrder),
    cages: cages
      .map(({ cells, total }) => ({ cells: group(cells, size), total }))
      .sort((a, b) => inReadingOrder(a.cells, b.cells) || a.total - b.total),
    symbols,
  };
}

/** Such as `9`, or `4:diagonal:cages=3aaab7acad`. */
export function writeRules({ size, names, box, pieces, extra, cages, symbols }: Rules): string {
  const lettered = (cells: readonly Cell[]) =>
    cells.map((cell) => `${LETTERS[Math.floor(cell / size)]}${LETTERS[cell % size]}`).join("");
  const unusualBox = !pieces && `${box}` !== `${RULEBOOK.sides[size]?.box}`;
  return [
    size,
    ...names,
    pieces && `pieces=${pieces.map((label) => LETTERS[label]).join("")}`,
    unusualBox && `box=${box?.join("x") ?? "none"}`,
    extra.length && `extra=${extra.map(lettered).join("-")}`,
    cages.length && `cages=${cages.map(({ cells, total }) => total + lettered(cells)).join("")}`,
    symbols !== SYMBOLS.slice(0, size) && `symbols=${symbols}`,
  ]
    .filter(Boolean)
    .join(":");
}

/** Throws, with the reason, if the text is damaged. */
export function readRules(text: string): Rules {
  const [side = "", ...fields] = text.split(":");
  if (!/^\d\d?$/.test(side)) throw new Error("its rules do not start with the grid’s side");
  const size = Number(side);
  const parts: Partial<Rules> = { size, names: fields.filter((field) => !field.includes("=")) };
  for (const field of fields.filter((each) => each.includes("="))) {
    const key = field.slice(0, field.indexOf("="));
    if (Object.hasOwn(parts, key)) throw new Error(`its rules give ${key} twice`);
    Object.assign(parts, { [key]: readField(key, field.slice(key.length + 1), size) });
  }
  return rulesOf(parts);
}

function readField(key: string, text: string, size: number): unknown {
  const cellsOf = (letters: string) =>
    (letters.match(/../g) ?? []).map((pair) => {
      const [row = 0, column = 0] = [...pair].map((letter) => LETTERS.indexOf(letter));
      return column < size ? row * size + column : -1;
    });
  if (key === "symbols") return text;
  if (key === "pieces") return [...text].map((label) => label.charCodeAt(0));
  if (key === "box" && text === "none") return null;
  if (key === "box" && /^\dx\d$/.test(text)) return text.split("x").map(Number);
  if (key === "extra" && /^([a-p]{2})+(-([a-p]{2})+)*$/.test(text)) {
    return text.split("-").map(cellsOf);
  }
  if (key === "cages" && /^(\d{1,3}([a-p]{2})+)+$/.test(text)) {
    return [...text.matchAll(/(\d+)(\D+)/g)].map(([, total, letters = ""]) => ({
      cells: cellsOf(letters),
      total: Number(total),
    }));
  }
  throw new Error(`“${key.slice(0, 40)}” in its rules is unknown or damaged`);
}

/** Pieces numbered from 0, in the order of their first cells. */
function relabelled(labels: readonly number[], size: number): number[] {
  const distinct = [...new Set(labels)];
  const pieces = labels.map((label) => distinct.indexOf(label));
  const whole = (piece: number) => pieces.filter((each) => each === piece).length === size;
  if (pieces.length !== size * size || !range(size).every(whole)) {
    throw new Error(`a jigsaw needs ${size} pieces of ${size} cells`);
  }
  return pieces;
}

function group(cells: readonly Cell[], size: number): Cell[] {
  const onBoard = cells.every((cell) => cell >= 0 && cell < size * size);
  if (!onBoard || !cells.length || cells.length > size || new Set(cells).size < cells.length) {
    throw new Error(`a cage or extra unit needs up to ${size} different cells of the grid`);
  }
  return [...cells].sort((a, b) => a - b);
}

function inReadingOrder(first: readonly Cell[], second: readonly Cell[]): number {
  const at = first.findIndex((cell, index) => cell !== second[index]);
  return at < 0 ? first.length - second.length : (first[at] ?? 0) - (second[at] ?? -1);
}
