/** A proof as it is stored: one short line for each step, since thousands share 5 MB. */
import { LINE } from "../../board/geometry";
import * as expect from "../../storage/expect";
import { applied, type Edit, type Exercise, inverse, ROOT, type Step, type Work } from "./steps";

/** Version 2 added the name, and whether the proof is complete. */
export const VERSION = 2;

/** How much of the history, in each direction, outlives the tab. */
const EDITS_KEPT = 500;
const STEPS_KEPT = 20_000;

/** Id, parents, rule, changes (each ten times the cell plus the digit), and `?` if unfinished. */
const STEP = /^(\d+) (\d+(?:,\d+)*) ([A-Z\d-]*) (\d+(?:,\d+)*)?(\?)?$/;

export function packWork(work: Work): unknown {
  const { steps, past, future } = work;
  return { ...work, steps: packSteps(steps), past: packEdits(past), future: packEdits(future) };
}

/** Throws unless the steps form a proof, and still do after every undo and every redo. */
export function parseWork(data: unknown, version = VERSION): Work {
  const saved = expect.record(data);
  const work = {
    exercise: parseExercise(saved.exercise),
    steps: parseSteps(saved.steps).sort((a, b) => a.id - b.id),
    selected: expect.whole(saved.selected),
    past: expect.list(saved.past, parseEdit),
    future: expect.list(saved.future, parseEdit),
    guided: expect.flag(saved.guided),
    name: version < 2 ? "" : expect.text(saved.name),
    proved: saved.proved === undefined ? undefined : expect.flag(saved.proved),
    savedAt: expect.whole(saved.savedAt),
  };
  const whole = { removed: [], added: work.steps, from: ROOT, to: work.selected };
  replay([whole, ...work.past.map(inverse).reverse()]);
  replay([whole, ...work.future.toReversed()]);
  return work;
}

function packSteps(steps: readonly Step[]): string {
  const lines = steps.map(({ id, parents, rule, changes, finished }) => {
    const placed = changes.map(([cell, digit]) => 10 * cell + digit);
    return `${id} ${parents} ${rule} ${placed}${finished ? "" : "?"}`;
  });
  return lines.join(";");
}

function packEdits(edits: readonly Edit[]): unknown[] {
  let room = STEPS_KEPT;
  const dropped = edits.findLastIndex(({ removed, added }, index) => {
    room -= removed.length + added.length;
    return room < 0 || edits.length - index > EDITS_KEPT;
  });
  return edits
    .slice(dropped + 1)
    .map((edit) => ({ ...edit, removed: packSteps(edit.removed), added: packSteps(edit.added) }));
}

function parseExercise(data: unknown): Exercise {
  const { givens, goal, cells, assume, rules, help, tag } = expect.record(data);
  return {
    givens: expect.text(givens, LINE),
    goal: expect.text(goal),
    cells: expect.text(cells),
    assume: expect.flag(assume),
    rules: expect.list(rules, expect.text),
    help: expect.flag(help),
    tag: expect.text(tag),
  };
}

function parseSteps(data: unknown): Step[] {
  const numbers = (text = "") => (text ? text.split(",").map(Number) : []);
  return (expect.text(data).match(/[^;]+/g) ?? []).map((line) => {
    const [, id, parents, rule = "", changes, unfinished] = STEP.exec(line) ?? [];
    return {
      id: expect.whole(Number(id)),
      parents: numbers(parents),
      rule,
      changes: numbers(changes).map((n) => [expect.whole(Math.floor(n / 10), 80), n % 10]),
      finished: !unfinished,
    };
  });
}

function parseEdit(data: unknown): Edit {
  const { removed, added, from, to } = expect.record(data);
  return {
    removed: parseSteps(removed),
    added: parseSteps(added),
    from: expect.whole(from),
    to: expect.whole(to),
  };
}

/** Makes edits on an empty tree, in time that depends on their size and not on the tree's. */
function replay(edits: readonly Edit[]): void {
  const parentsOf = new Map<number, readonly number[]>([[ROOT, []]]);
  const children = new Map<number, number>();
  const count = (parents: readonly number[], by: number) => {
    for (const parent of parents) children.set(parent, (children.get(parent) ?? 0) + by);
  };
  for (const edit of edits) {
    for (const { id } of edit.removed) {
      count(expect.ensure(parentsOf.get(id), id !== ROOT && parentsOf.has(id)), -1);
      parentsOf.delete(id);
    }
    for (const { id, parents } of applied([], edit)) {
      const rooted = parents.every((parent) => parent < id && parentsOf.has(parent));
      expect.ensure(id, rooted && !parentsOf.has(id) && new Set(parents).size === parents.length);
      parentsOf.set(id, parents);
      count(parents, 1);
    }
    const orphans = edit.removed.some(({ id }) => !parentsOf.has(id) && children.get(id));
    expect.ensure(edit, !orphans && parentsOf.has(edit.to));
  }
}
