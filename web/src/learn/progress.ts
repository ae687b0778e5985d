/** What a learner has done. Each achievement has a key of its own, so an import only adds to them. */
import { signal } from "@preact/signals";
import { everyGame } from "../game/library";
import { isSolved } from "../game/state/game";
import { puzzleLine } from "../game/state/position";
import * as expect from "../storage/expect";
import { Shelf } from "../storage/shelf";
import type { Entry } from "./calls";

export type Part = "example" | "near-miss" | "practice" | "puzzle";

/** A lesson is learned once its step has been found in this many positions. */
export const RIGHT_ANSWERS = 3;

const shelf = new Shelf("learned", 1, expect.flag);

/** Read by whatever shows progress, so that it is drawn again after each achievement. */
const changes = signal(0);

function has(name: string, achievement: string): boolean {
  void changes.value;
  return shelf.get(`${name}.${achievement}`) === true;
}

export function achieve(name: string, achievement: string): void {
  shelf.put(`${name}.${achievement}`, true);
  changes.value += 1;
}

export function rightAnswers(name: string): number {
  let count = 0;
  while (count < RIGHT_ANSWERS && has(name, `right-${count + 1}`)) count += 1;
  return count;
}

export const countRight = (name: string) =>
  achieve(name, `right-${Math.min(rightAnswers(name) + 1, RIGHT_ANSWERS)}`);

export const isLearned = (name: string) => rightAnswers(name) === RIGHT_ANSWERS;

export function learnedLessons(): string[] {
  const names = new Set(shelf.list().map(({ id }) => id.split(".")[0] ?? ""));
  return [...names].filter(isLearned);
}

/** A lesson's puzzle is played as any other is, so the saved games know which are solved. */
export const solvedPuzzles = (): Set<string> =>
  new Set(everyGame().filter(isSolved).map(puzzleLine));

export function partsDone({ name, puzzles }: Entry, solved: ReadonlySet<string>): Part[] {
  const done: Record<Part, boolean> = {
    example: has(name, "example"),
    "near-miss": has(name, "near-miss"),
    practice: isLearned(name),
    puzzle: puzzles.some((puzzle) => solved.has(puzzle)),
  };
  return (Object.keys(done) as Part[]).filter((part) => done[part]);
}
