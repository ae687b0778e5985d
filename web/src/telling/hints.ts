/** What bridge/hints.py gives. */
import type { Cell, Digit, Mask } from "../board/geometry";
import { python } from "../engine/python";
import type { Inference } from "./inference";

/** An argument, with the candidates that it reasons from. */
export interface Argument {
  candidates: Mask[];
  /** The cells that must show theirs. */
  pencilled: Cell[];
  inferences: Inference[];
}

export interface HintStep extends Argument {
  technique: string;
  title: string;
  eureka: string;
  removed: [Cell, Digit][];
}

export interface Hint {
  /** The hardest on the route. */
  technique: string;
  /** The first two stages. */
  naming: string;
  pointer: Inference;
  steps: HintStep[];
}

interface HintRequest {
  givens: string;
  board: string;
  taught?: readonly Pick<HintStep, "technique">[];
  notes?: Mask[];
}

export const requestHint = (request: HintRequest) => python<Hint>("hints.hint", request);

/** `board` is a line with only right digits. */
export const requestWhyNot = (board: string, cell: Cell, digit: Digit) =>
  python<Argument>("hints.why_not", { board, cell, digit });

/** A hint is walked as one run of inferences. */
export const inferencesOf = (steps: readonly Argument[]) => steps.flatMap((it) => it.inferences);

/** The step that an inference of that run belongs to, its number from 0, and where it ends. */
export function stepAt<Step extends Argument>(steps: readonly Step[], index: number) {
  const ends = steps.map((_, number) => inferencesOf(steps.slice(0, number + 1)).length - 1);
  const number = ends.slice(0, -1).filter((end) => end < index).length;
  return { step: steps[number] as Step, number, end: ends[number] ?? 0 };
}
