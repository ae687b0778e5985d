import { expect, test } from "vitest";
import { withoutStep, withStepInserted } from "./reshaping";
import { applied, inverse, type Step } from "./steps";

/** Each step's rule is its first id, so that it can be followed when its id changes. */
const step = (id: number, ...parents: number[]): Step => ({
  id,
  parents,
  rule: String(id),
  changes: [],
  finished: true,
});

// A step, a split in two, a step on the first branch, and a merge of both branches.
const STEPS = [step(1, 0), step(2, 1), step(3, 1), step(4, 2), step(5, 3, 4)];

function shape(steps: readonly Step[]): string[] {
  const ruleOf = (id: number) => steps.find((it) => it.id === id)?.rule ?? "start";
  expect(steps.every(({ id, parents }) => parents.every((parent) => parent < id))).toBe(true);
  return steps.map(({ rule, parents }) => `${rule} after ${parents.map(ruleOf)}`).sort();
}

test("a removed step's followers follow its parent", () => {
  const edit = { ...withoutStep(STEPS, STEPS[3] as Step), from: 4, to: 2 };
  const after = applied(STEPS, edit);
  expect(shape(after)).toEqual(["1 after start", "2 after 1", "3 after 1", "5 after 3,2"]);
  expect(applied(after, inverse(edit))).toEqual(STEPS);
});

test("an inserted step takes over all that followed its parent, a merge included", () => {
  const edit = { ...withStepInserted(STEPS, step(6, 2)), from: 2, to: 6 };
  const after = applied(STEPS, edit);
  expect(shape(after).slice(3)).toEqual(["4 after 6", "5 after 3,4", "6 after 2"]);
  expect(applied(after, inverse(edit))).toEqual(STEPS);
});
