/** The kernel as plain WebAssembly. Its calls and their codes are those of kernel/ninefold.h. */
import kernelFile from "@engine/kernel.wasm?checked";
import { expose } from "comlink";
import { digitsOf, lineOf } from "../board/geometry";
import { download } from "./download";
import { LEVELS, type Level, type Puzzle, STATUSES, type Verdict } from "./puzzle";

export type KernelWorker = typeof calls;

interface Kernel {
  memory: WebAssembly.Memory;
  __heap_base: WebAssembly.Global;
  nf_baseline_solve(grid: number, text: number, solution: number): number;
  nf_baseline_grade(grid: number): number;
  nf_baseline_generate(seed: bigint, index: bigint, ...rest: number[]): number;
  nf_baseline_daily(...dateLevelAndGrids: number[]): number;
}

const ASYMMETRIC = 0;
const GRID_BUDGET = 10_000;

let kernel: Kernel;
let puzzle: Uint8Array;
let solution: Uint8Array;

const calls = {
  async start(): Promise<void> {
    const { instance } = await WebAssembly.instantiate(await download(kernelFile));
    kernel = instance.exports as unknown as Kernel;
    puzzle = new Uint8Array(kernel.memory.buffer, kernel.__heap_base.value, 81);
    solution = new Uint8Array(kernel.memory.buffer, puzzle.byteOffset + 81, 81);
  },

  deal(level: Level): Puzzle {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    const recipe = [codeOf(level), ASYMMETRIC, 0, GRID_BUDGET];
    return result(kernel.nf_baseline_generate(seed, 0n, ...recipe, ...grids()));
  },

  /** `date` is written YYYY-MM-DD. */
  daily(level: Level, date: string): Puzzle {
    return result(
      kernel.nf_baseline_daily(...date.split("-").map(Number), codeOf(level), ...grids()),
    );
  },

  check(givens: string): Verdict {
    puzzle.set(digitsOf(givens));
    const status = STATUSES[kernel.nf_baseline_solve(puzzle.byteOffset, 0, solution.byteOffset)];
    if (status !== "unique") return { status: status ?? "none" };
    return { status, puzzle: result(kernel.nf_baseline_grade(puzzle.byteOffset)) };
  },
};

const codeOf = (level: Level) => LEVELS.indexOf(level) + 1;
const grids = () => [puzzle.byteOffset, solution.byteOffset];

function result(levelCode: number): Puzzle {
  const level = LEVELS[levelCode - 1];
  if (!level) throw new Error("the kernel found no puzzle");
  return { givens: lineOf([...puzzle]), solution: lineOf([...solution]), level };
}

expose(calls);
