import { expect, test } from "vitest";
import { packWork, parseWork } from "./saves";
import { applied, inverse, newWork, type Step, type Work, withDescendants } from "./steps";

const step = (id: number, ...parents: number[]): Step => ({
  id,
  parents,
  rule: "SUDO-CASE-0001",
  changes: [[80, 9]],
  finished: id !== 4,
});

const STEPS = [step(1, 0), step(2, 0), step(3, 1, 2), step(4, 0)];
const GIVENS = ".".repeat(81);
const EXERCISE = {
  givens: GIVENS,
  goal: "",
  cells: "",
  assume: false,
  rules: [],
  help: true,
  tag: "",
};
const stored = (work: Work) => JSON.parse(JSON.stringify(packWork(work)));

test("deleting a step takes what depends on it, and the inverse puts all back", () => {
  const edit = { removed: withDescendants(STEPS, [2]), added: [], from: 2, to: 0 };
  expect(applied(STEPS, edit).map(({ id }) => id)).toEqual([1, 4]);
  expect(applied(applied(STEPS, edit), inverse(edit))).toEqual(STEPS);
});

test("a proof and its history come back as they were saved", () => {
  const work = {
    ...newWork(EXERCISE, STEPS),
    past: [{ removed: [], added: STEPS, from: 0, to: 1 }],
  };
  expect(parseWork(stored(work))).toEqual(work);
});

test("a save whose steps or history do not form a proof is refused", () => {
  const orphaning = { removed: [], added: [step(1, 0)], from: 0, to: 1 };
  expect(() => parseWork(stored(newWork(EXERCISE, [step(2, 1)])))).toThrow();
  expect(() => parseWork(stored({ ...newWork(EXERCISE, STEPS), past: [orphaning] }))).toThrow();
});
