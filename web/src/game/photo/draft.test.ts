import { expect, test } from "vitest";
import { corrected, draftOf, withOwner } from "./draft";

const line = (start: string) => start.padEnd(81, ".");
const read = draftOf({ givens: line("1.3"), board: line("123"), doubtful: [1, 2] });

test("a correction keeps the digit's owner and moves to the next doubtful cell", () => {
  const once = corrected(read, 7);
  expect(once).toEqual({ givens: line("1.3"), board: line("173"), doubtful: [2], cursor: 2 });
  const twice = corrected(once, 8);
  expect(twice).toEqual({ givens: line("1.8"), board: line("178"), doubtful: [], cursor: 2 });
});

test("correcting a cell that was not in doubt leaves the cursor there", () => {
  const added = corrected({ ...read, cursor: 3 }, 4);
  expect(added).toEqual({ givens: line("1.34"), board: line("1234"), doubtful: [1, 2], cursor: 3 });
});

test("a digit can pass between the givens and the player", () => {
  expect(withOwner(read, false).givens).toBe(line("123"));
  expect(withOwner(withOwner(read, false), true)).toEqual(read);
});
