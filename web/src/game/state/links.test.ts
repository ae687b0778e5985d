import { expect, test } from "vitest";
import { CLASSIC } from "../../board/layout";
import { candidateGrid } from "./candidates";
import { parseLink, writeFragment } from "./links";
import { bare, positionOf } from "./position";
import { after, FRESH, GIVENS, SOLUTION } from "./samples";

const follow = (fragment: string) => parseLink(new URLSearchParams(fragment));

test("a puzzle's link holds the givens alone", () => {
  expect(follow(writeFragment(bare(after(FRESH, "R1C3=4"))))).toEqual(positionOf(CLASSIC, GIVENS));
});

test.each([
  [`puzzle=${GIVENS.slice(1)}`, "its puzzle has 80 cells, not 81"],
  [`puzzle=5x${GIVENS.slice(2)}`, "character 2 of its puzzle"],
  [`puzzle=${GIVENS}&board=9${SOLUTION.slice(1)}`, "does not match"],
  [`puzzle=${GIVENS}&notes=00`, "notes are cut short"],
  [`puzzle=${GIVENS}&v=3`, "later version"],
])("the damaged link %s is refused with the reason", (fragment, reason) => {
  expect(() => follow(fragment)).toThrow(reason);
});

test("the candidate grid is framed, and shows every empty cell's candidates", () => {
  const [rule, first] = candidateGrid(FRESH).split("\n");
  expect(rule).toMatch(/^(\+-+){3}\+$/);
  expect(first?.replace(/ +/g, " ")).toBe("| 5 3 124 | 26 7 2468 | 1489 1249 248 |");
});
