import { expect, test } from "vitest";
import { layoutOf } from "./layout";
import { loopsRound, outline } from "./outline";

const OPEN = layoutOf("4:box=none");

test("an outline turns inwards and outwards, and keeps its distance from the edge", () => {
  expect(outline(OPEN, [0, 1, 4], 10)).toBe("M10 10L190 10L190 90L90 90L90 190L10 190Z");
});

test("an outline crosses the gap between boxes", () => {
  expect(outline(layoutOf("4"), [1, 2])).toBe("M100 0L310 0L310 100L100 100Z");
});

test("a ring has two loops, as do cells that touch only at a corner or across the edge", () => {
  const sets = [
    [0, 1, 2, 4, 6, 8, 9, 10],
    [0, 5],
    [3, 4],
  ];
  expect(sets.map((cells) => loopsRound(OPEN, cells).length)).toEqual([2, 2, 2]);
});
