import { expect, test } from "vitest";
import { treeOf } from "../state/nodes";
import type { Finding } from "../state/report";
import type { Step } from "../state/steps";
import { layOut } from "./layout";

const FINDING: Finding = {
  board: "",
  right: true,
  reason: "",
  cells: [],
  ending: null,
  clash: null,
};

function treeWith(parents: number[][]) {
  const steps = parents.map(
    (each, index): Step => ({
      id: index + 1,
      parents: each,
      rule: "",
      changes: [],
      finished: true,
    }),
  );
  const ids = [0, ...steps.map(({ id }) => id)];
  return treeOf(steps, new Map(ids.map((id) => [id, FINDING])), []);
}

test("no two nodes of a tangled tree come closer than a column", () => {
  let state = 1;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const { places } = layOut(
    treeWith(Array.from({ length: 500 }, (_, index) => [below(index + 1)])),
    new Set(),
  );
  const sorted = places.toSorted((a, b) => a.y - b.y || a.x - b.x);
  const gaps = sorted.flatMap((place, at) => {
    const next = sorted[at + 1];
    return next?.y === place.y ? [next.x - place.x] : [];
  });
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(1 - 1e-9);
});

test("a merge lies below its longest branch, and folding hides what follows", () => {
  const tree = treeWith([[0], [0], [1], [2, 3]]);
  expect(layOut(tree, new Set()).placeOf(tree.node(4))?.y).toBe(3);
  expect(layOut(tree, new Set([0])).places).toHaveLength(1);
});

test("depth does not overflow the stack", () => {
  const chain = Array.from({ length: 50_000 }, (_, index) => [index]);
  expect(layOut(treeWith(chain), new Set()).rows).toBe(50_001);
});
