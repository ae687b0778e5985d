/** As Python’s `Inference` gives it: an argument, one sentence and one picture at a time. */
import type { Mask } from "../board/geometry";
import type { Step } from "../board/step";

/** It has a step's keys for drawing, so the board draws either. */
export interface Inference extends Omit<Step, "technique"> {
  /** The suppositions in force, outermost first. */
  supposing: string[];
}

/** A position, and something told on it. */
export interface Demonstration {
  /** The whole puzzle's line, with its rules. */
  puzzle: string;
  board: string;
  /** Null where they would give a single away. */
  candidates: Mask[] | null;
  inferences: Inference[];
}
