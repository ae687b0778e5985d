/** The kernel's search and recipe for variants. Its calls are those of kernel/variants/variants.h. */
import kernelFile from "@engine/variants.wasm?checked";
import { expose } from "comlink";
import { digitsOf, lineOf, range } from "../board/geometry";
import { layoutOf } from "../board/layout";
import type { Rules } from "../board/rules";
import { download } from "./download";
import { LEVELS, type Level, type Puzzle, type Verdict } from "./puzzle";
import { tableOf } from "./table";

export type VariantsWorker = typeof calls;

/** What to deal. The names may include `jigsaw` and `killer`, which are drawn for each puzzle. */
export interface Kind {
  size: number;
  names: readonly string[];
}

export interface Dealt extends Puzzle {
  rules: Rules;
}

interface Kernel {
  memory: WebAssembly.Memory;
  __heap_base: WebAssembly.Global;
  nf_baseline_variant_search_size(): number;
  nf_variant_workshop_size(): number;
  nf_baseline_variant_search(...values: (number | bigint)[]): number;
  nf_variant_grade(workshop: number, table: number, grid: number): number;
  nf_variant_generate(workshop: number, table: number, order: number, made: number): number;
  nf_variant_has_level(workshop: number, table: number, draws: number, level: number): number;
}

const DRAWS: Record<string, number> = { jigsaw: 1, killer: 2, disjoint: 4 };
const DAILY_INDEX = 1n << 63n;
/** Dead ends, as in Python's kernel/variant_search.py. */
const [BUDGET, BUDGET_WITH_TOTALS] = [500_000n, 5_000_000n];
const [GRID_ROOM, TABLE_ROOM, WASM_PAGE] = [256, 1 << 14, 1 << 16];

let kernel: Kernel;
/** Addresses in the kernel's memory. */
let at: Record<"numbers" | "grids" | "table" | "search" | "workshop", number>;

const calls = {
  async start(): Promise<void> {
    const { instance } = await WebAssembly.instantiate(await download(kernelFile));
    kernel = instance.exports as unknown as Kernel;
    const numbers = kernel.__heap_base.value;
    const grids = numbers + 64;
    const table = grids + 4 * GRID_ROOM;
    const search = table + TABLE_ROOM;
    at = {
      numbers,
      grids,
      table,
      search,
      workshop: search + kernel.nf_baseline_variant_search_size(),
    };
    kernel.memory.grow(Math.ceil((at.workshop + kernel.nf_variant_workshop_size()) / WASM_PAGE));
  },

  /** The levels that a kind can have: none, if its rules allow no grid. */
  levelsOf(kind: Kind): Level[] {
    const draws = prepare(kind);
    if (!search("", 1n, BUDGET).found) return [];
    return LEVELS.filter((level) =>
      kernel.nf_variant_has_level(at.workshop, at.table, draws, codeOf(level)),
    );
  },

  deal(kind: Kind, level: Level): Dealt {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    return generate(kind, level, seed, 0n);
  },

  /** `date` is written YYYY-MM-DD. */
  daily(kind: Kind, level: Level, date: string): Dealt {
    return generate(kind, level, BigInt(date.replaceAll("-", "")), DAILY_INDEX);
  },

  /** Throws if the search outruns its budget. */
  check(rules: Rules, givens: string): Verdict {
    const layout = layoutOf(rules);
    if (layout.clashes(digitsOf(givens)).length) return { status: "clash" };
    bytes().set(tableOf(layout), at.table);
    const budget = rules.cages.some(({ total }) => total) ? BUDGET_WITH_TOTALS : BUDGET;
    const { found, finished } = search(givens, 2n, budget);
    if (found === 2) return { status: "multiple" };
    if (!finished) throw new Error(`the search outran its budget of ${budget} dead ends`);
    if (!found) return { status: "none" };
    const level = levelOf(kernel.nf_variant_grade(at.workshop, at.table, at.grids));
    return { status: "unique", puzzle: { givens, solution: lineOf(grid(1, rules.size)), level } };
  },
};

const bytes = () => new Uint8Array(kernel.memory.buffer);
const codeOf = (level: Level) => LEVELS.indexOf(level) + 1;

function levelOf(code: number): Level {
  const level = LEVELS[code - 1];
  if (!level) throw new Error("the kernel found no puzzle");
  return level;
}

function grid(number: number, size: number): number[] {
  const start = at.grids + number * GRID_ROOM;
  return [...bytes().subarray(start, start + size * size)];
}

/** Searches under the present table. The givens go in grid 0, and solutions from grid 1 on. */
function search(givens: string, limit: bigint, budget: bigint) {
  bytes()
    .fill(0, at.grids, at.grids + GRID_ROOM)
    .set(digitsOf(givens), at.grids);
  const inputs = [at.search, at.table, at.grids, 0, limit, budget];
  const finished = kernel.nf_baseline_variant_search(...inputs, at.grids + GRID_ROOM, at.numbers);
  return { finished, found: new DataView(kernel.memory.buffer).getInt32(at.numbers, true) };
}

/** Writes the table of a kind's fixed rules, and gives the code of those to be drawn. */
function prepare({ size, names }: Kind): number {
  const isJigsaw = names.includes("jigsaw");
  const drawn = names.filter((name) => (isJigsaw ? name in DRAWS : name === "killer"));
  const fixed = names.filter((name) => !drawn.includes(name));
  const layout = layoutOf({ size, names: fixed, ...(isJigsaw && { box: null }) });
  bytes().set(tableOf(layout), at.table);
  return drawn.reduce((code, name) => code | (DRAWS[name] ?? 0), 0);
}

function generate(kind: Kind, wanted: Level, seed: bigint, index: bigint): Dealt {
  const { size, names } = kind;
  const draws = prepare(kind);
  new BigUint64Array(kernel.memory.buffer, at.numbers).set([seed, index]);
  new Int32Array(kernel.memory.buffer, at.numbers + 16).set([draws, codeOf(wanted), 0, 0]);
  const level = levelOf(kernel.nf_variant_generate(at.workshop, at.table, at.numbers, at.grids));
  const solution = grid(1, size);
  const { rules } = layoutOf({
    size,
    names: names.filter((name) => name !== "jigsaw" && name !== "killer"),
    pieces: names.includes("jigsaw") ? grid(2, size) : null,
    cages: names.includes("killer") ? cagesOf(grid(3, size), solution) : [],
  });
  return { rules, givens: lineOf(grid(0, size)), solution: lineOf(solution), level };
}

function cagesOf(numbers: number[], solution: number[]): Rules["cages"] {
  return range(Math.max(...numbers) + 1).map((cage) => {
    const cells = range(numbers.length).filter((cell) => numbers[cell] === cage);
    return { cells, total: cells.reduce((sum, cell) => sum + (solution[cell] ?? 0), 0) };
  });
}

expose(calls);
