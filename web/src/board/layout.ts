/** A board's cells, units, peers and cages: Python's `Variant`, as far as the page needs it. */
import { bit, type Cell, type Digit, digitsOf, LINE, lineOf, type Mask, range } from "./geometry";
import { RULEBOOK, type Unit } from "./rulebook";
import { type Cage, type Rules, readRules, rulesOf, writeRules } from "./rules";

/** Cells whose digits differ: a unit, a cage, or two cells a chess move apart. */
export interface Group extends Unit {
  /** 0 unless it is a cage with a total. */
  total: number;
}

const LINE_VERSION = 1;

export class Layout {
  /** The rules as text. Two layouts are the same if these are. */
  readonly key: string;
  readonly size: number;
  readonly cells: readonly Cell[];
  readonly digits: readonly Digit[];
  readonly rows: readonly Unit[];
  /** The boxes, or a jigsaw's pieces. A Latin square has neither. */
  readonly boxes: readonly Unit[];
  readonly units: readonly Unit[];
  readonly cages: readonly (Group & Cage)[];
  readonly groups: readonly Group[];
  private peers: Cell[][] | undefined;

  constructor(readonly rules: Rules) {
    const { size, names, extra } = rules;
    this.key = writeRules(rules);
    this.size = size;
    this.cells = range(size * size);
    this.digits = range(size).map((index) => index + 1);
    this.rows = this.unitsBy("row", (cell) => this.rowOf(cell));
    this.boxes = this.findBoxes();
    this.units = [
      ...this.rows,
      ...this.unitsBy("column", (cell) => this.columnOf(cell)),
      ...this.boxes,
      ...names.flatMap((name) => this.unitsOfRule(name)),
      ...numbered("shaded area", extra),
    ];
    this.cages = rules.cages.map(({ cells, total }, index) => {
      const name = `the ${total ? `${total} ` : ""}cage at ${this.cellName(cells[0] ?? 0)}`;
      return { id: `cage-${index + 1}`, kind: "cage", name, cells, total };
    });
    this.groups = [
      ...this.units.map((unit) => ({ ...unit, total: 0 })),
      ...this.cages,
      ...names.flatMap((name) => this.pairsOfRule(name)),
    ];
  }

  get isClassic(): boolean {
    return this.key.replace(/:symbols=.*/, "") === "9";
  }

  /** The smallest boards give each digit a colour, and spell out their rules. */
  get isForAChild(): boolean {
    return this.size <= 6;
  }

  rowOf = (cell: Cell) => Math.floor(cell / this.size);
  columnOf = (cell: Cell) => cell % this.size;
  cellName = (cell: Cell) => `R${this.rowOf(cell) + 1}C${this.columnOf(cell) + 1}`;

  parseCell = (name: string): Cell => {
    const [row = 1, column = 1] = name.match(/\d+/g)?.map(Number) ?? [];
    return (row - 1) * this.size + column - 1;
  };

  /** The cell in a row and a column, both from 0, if that is on the board. */
  cellAt = (row: number, column: number): Cell | undefined =>
    Math.min(row, column) >= 0 && Math.max(row, column) < this.size
      ? row * this.size + column
      : undefined;

  /** The character that shows a digit. */
  symbol = (digit: Digit): string => this.rules.symbols[digit - 1] ?? "";

  /** The cells of a unit or a cage, by an id such as `row-3` or `cage-12`. */
  cellsOf = (id: string): readonly Cell[] => this.groups.find((it) => it.id === id)?.cells ?? [];

  unitOf = (kind: string, cell: Cell): Unit | undefined =>
    this.units.find((unit) => unit.kind === kind && unit.cells.includes(cell));

  cageOf = (cell: Cell) => this.cages.find(({ cells }) => cells.includes(cell));

  /** The first rule that makes two cells peers. */
  groupOf = (first: Cell, second: Cell): Group | undefined =>
    this.groups.find(({ cells }) => cells.includes(first) && cells.includes(second));

  /** The cells that may not hold the same digit as this one. */
  peersOf = (cell: Cell): readonly Cell[] => {
    this.peers ??= this.findPeers();
    return this.peers[cell] ?? [];
  };

  /** Each pair of peers that hold the same digit. */
  clashes(digits: readonly Digit[]): [Cell, Cell][] {
    return this.cells
      .filter((cell) => digits[cell])
      .flatMap((cell) =>
        this.peersOf(cell)
          .filter((peer) => peer > cell && digits[peer] === digits[cell])
          .map((peer): [Cell, Cell] => [cell, peer]),
      );
  }

  /** The digits that an empty cell could take without a clash; none, for a filled cell. */
  candidatesOf(digits: readonly Digit[], cell: Cell): Mask {
    if (digits[cell]) return 0;
    const every = 2 ** this.size - 1;
    return this.peersOf(cell).reduce((mask, peer) => mask & ~bit(digits[peer] ?? 0), every);
  }

  /** Some cells and these rules in the one line that Python's `Grid` reads. */
  line(cells: string): string {
    if (this.key === "9") return cells;
    const shown = lineOf(digitsOf(cells), this.rules.symbols);
    const rows = this.rows.map((row) => row.cells.map((cell) => shown[cell]).join(""));
    return `ninefold${LINE_VERSION}:${this.key}:${rows.join("/")}`;
  }

  private unitsBy(kind: string, indexOf: (cell: Cell) => number | undefined): Unit[] {
    const cellsOf = (index: number) => this.cells.filter((cell) => indexOf(cell) === index);
    return numbered(kind, range(this.size).map(cellsOf));
  }

  private findBoxes(): Unit[] {
    const { box, pieces } = this.rules;
    if (pieces) return this.unitsBy("piece", (cell) => pieces[cell]);
    if (!box) return [];
    const [height, width] = box;
    const band = (cell: Cell) => Math.floor(this.rowOf(cell) / height);
    const stack = (cell: Cell) => Math.floor(this.columnOf(cell) / width);
    return this.unitsBy("box", (cell) => band(cell) * (this.size / width) + stack(cell));
  }

  private unitsOfRule(name: string): Unit[] {
    if (name !== "disjoint") return RULEBOOK.sides[this.size]?.units[name] ?? [];
    // These follow from a jigsaw's own pieces, so no table could list them.
    const placeInBox = new Map(this.boxes.flatMap(({ cells }) => cells.map((it, at) => [it, at])));
    return this.unitsBy("disjoint group", (cell) => placeInBox.get(cell));
  }

  private pairsOfRule(id: string): Group[] {
    const { name = "", jumps = [] } = RULEBOOK.moves[id] ?? {};
    return this.cells.flatMap((cell) =>
      jumps
        .map(([down, right]) => this.cellAt(this.rowOf(cell) + down, this.columnOf(cell) + right))
        .filter((other) => other !== undefined)
        .map((other) => ({ id, kind: "move", name, cells: [cell, other], total: 0 })),
    );
  }

  private findPeers(): Cell[][] {
    const seen = this.cells.map(() => new Set<Cell>());
    for (const { cells } of this.groups) {
      for (const cell of cells) for (const other of cells) seen[cell]?.add(other);
    }
    return seen.map((peers, cell) => this.cells.filter((it) => it !== cell && peers.has(it)));
  }
}

function numbered(kind: string, groups: readonly (readonly Cell[])[]): Unit[] {
  return groups.map((cells, index) => {
    const name = `${kind} ${index + 1}`;
    return { id: name.replaceAll(" ", "-"), kind, name, cells };
  });
}

export const CLASSIC = new Layout(rulesOf({}));

/** The layout of some rules, or of their text. Throws with the reason if there is none. */
export function layoutOf(rules: Partial<Rules> | string): Layout {
  const whole = typeof rules === "string" ? readRules(rules) : rulesOf(rules);
  return writeRules(whole) === CLASSIC.key ? CLASSIC : new Layout(whole);
}

/** The reverse of `Layout.line`. Throws with the reason. */
export function readLine(line: string): { layout: Layout; cells: string } {
  if (LINE.test(line)) return { layout: CLASSIC, cells: lineOf(digitsOf(line)) };
  const [, version, rules = "", text = ""] = /^ninefold(\d+):(.*):([^:]*)$/.exec(line) ?? [];
  if (!version) throw new Error("it is neither 81 cells nor a variant’s line");
  if (Number(version) !== LINE_VERSION) throw new Error("it is from a later version of Ninefold");
  const layout = layoutOf(rules);
  const { size, symbols } = layout.rules;
  if (!new RegExp(`^([.${symbols}]{${size}}/){${size}}$`).test(`${text}/`)) {
    throw new Error(`it does not end in ${size} rows of ${size} cells`);
  }
  return { layout, cells: lineOf(digitsOf(text.replaceAll("/", ""), symbols)) };
}
