/** A proof as data. What a step does to the board, and whether it is right, is Python's to say. */
import type { Cell, Digit } from "../../board/geometry";

/** The start, or the step that leads to a node. A step's id is above those of its parents. */
export type NodeId = number;
export const ROOT: NodeId = 0;

export interface Step {
  id: NodeId;
  /** Only a merge has several. */
  parents: readonly NodeId[];
  /** LEGUP's id for the rule; empty until the student names one. */
  rule: string;
  changes: readonly (readonly [Cell, Digit])[];
  /** A LEGUP file can hold a step that leads nowhere yet. */
  finished: boolean;
}

/** What is to be proved, and with what, as proof/files/links.py writes it. */
export interface Exercise {
  givens: string;
  goal: string;
  cells: string;
  assume: boolean;
  rules: readonly string[];
  help: boolean;
  tag: string;
}

/** Steps taken out and steps put in; a step that is changed is in both. Swap them to undo. */
export interface Edit {
  removed: readonly Step[];
  added: readonly Step[];
  /** The selected node, before and after. */
  from: NodeId;
  to: NodeId;
}

export interface Work {
  exercise: Exercise;
  /** In the order of their ids. */
  steps: readonly Step[];
  selected: NodeId;
  past: readonly Edit[];
  future: readonly Edit[];
  /** Whether this is the guided first proof. */
  guided: boolean;
  /** What the list of saved proofs calls it; empty for a name made from the exercise. */
  name: string;
  /** Unknown for work that version 1 saved, until it is opened. */
  proved: boolean | undefined;
  savedAt: number;
}

export function newWork(exercise: Exercise, steps: readonly Step[]): Work {
  const unused = { selected: ROOT, past: [], future: [], guided: false, name: "", proved: false };
  return { exercise, steps, ...unused, savedAt: Date.now() };
}

export const nextId = ({ steps }: Work): NodeId => (steps.at(-1)?.id ?? ROOT) + 1;

export function inverse({ removed, added, from, to }: Edit): Edit {
  return { removed: added, added: removed, from: to, to: from };
}

export function applied(steps: readonly Step[], { removed, added }: Edit): Step[] {
  const gone = new Set(removed.map(({ id }) => id));
  return [...steps.filter(({ id }) => !gone.has(id)), ...added].sort((a, b) => a.id - b.id);
}

/** Some steps, and every step that depends on one of them. */
export function withDescendants(steps: readonly Step[], tops: readonly NodeId[]): Step[] {
  const reached = new Set(tops);
  return steps.filter(({ id, parents }) => {
    if (parents.some((parent) => reached.has(parent))) reached.add(id);
    return reached.has(id);
  });
}

export function sameExercise(first: Exercise, second: Exercise): boolean {
  const keys = Object.keys(first) as (keyof Exercise)[];
  return keys.every((key) => String(first[key]) === String(second[key]));
}
