/** The kernel's rater. Its calls are those of kernel/rating/rating.cpp. */
import kernelFile from "@engine/rating.wasm?checked";
import { expose } from "comlink";
import { digitsOf } from "../board/geometry";
import { download } from "./download";

export type ScorerWorker = typeof calls;

interface Kernel {
  memory: WebAssembly.Memory;
  __heap_base: WebAssembly.Global;
  nf_rating_scorer_size(): number;
  nf_rating_start(scorer: number, grid: number, classic: 0, ceiling: number, budget: bigint): void;
  nf_rating_go_on(scorer: number, score: number): number;
}

/** Chain nodes, as in Python's rating/budget.py. */
const BUDGET = 200_000_000n;
const ABOVE_THE_SCALE = 1000;
const [GRID_ROOM, SCORE_ROOM, WASM_PAGE] = [128, 2048, 1 << 16];

let kernel: Kernel;
/** Addresses in the kernel's memory. */
let at: Record<"grid" | "score" | "scorer", number>;

const calls = {
  async start(): Promise<void> {
    const { instance } = await WebAssembly.instantiate(await download(kernelFile));
    kernel = instance.exports as unknown as Kernel;
    const grid = kernel.__heap_base.value;
    at = { grid, score: grid + GRID_ROOM, scorer: grid + GRID_ROOM + SCORE_ROOM };
    kernel.memory.grow(Math.ceil((at.scorer + kernel.nf_rating_scorer_size()) / WASM_PAGE));
  },

  /** Scores a classic puzzle that has exactly one solution. */
  score(givens: string): { value: number; exact: boolean } {
    new Uint8Array(kernel.memory.buffer).set(digitsOf(givens), at.grid);
    kernel.nf_rating_start(at.scorer, at.grid, 0, ABOVE_THE_SCALE, BUDGET);
    let finished = 0;
    while (!finished) finished = kernel.nf_rating_go_on(at.scorer, at.score);
    const [tenths = 0, exact] = new Int32Array(kernel.memory.buffer, at.score, 2);
    return { value: tenths / 10, exact: exact === 1 };
  },
};

expose(calls);
