/** What bridge/lessons.py gives. */
import type { Cell, Digit } from "../board/geometry";
import { python } from "../engine/python";
import type { Game } from "../game/state/game";
import { puzzleLine } from "../game/state/position";
import type { Demonstration, Inference } from "../telling/inference";
import type { Term } from "../telling/Words";

export const TROUBLE = "The lessons could not be loaded. Check your connection.";

export interface Entry {
  name: string;
  title: string;
  /** Whole puzzles that need it, as lines. The reference has none. */
  puzzles: string[];
}

export interface Chapter {
  title: string;
  promise: string;
  lessons: Entry[];
}

export interface Course {
  path: Chapter[];
  variants: Chapter[];
  reference: Chapter[];
}

export interface Lesson extends Entry {
  idea: string[];
  /** The words that first appear in it. */
  terms: Term[];
  example: Demonstration;
  near_miss: Demonstration | null;
  next: Entry | null;
}

/** Its inferences tell one answer. */
export interface Drill extends Demonstration {
  question: string;
  /** Whether the answer is a digit to place, and not a candidate to remove. */
  places: boolean;
  /** Where to look. */
  pointer: Inference;
}

export interface Marking {
  text: string;
  /** Only for a right answer. */
  inferences: Inference[] | null;
}

export interface Moment {
  kind: "pause" | "hint" | "mistake";
  /** Milliseconds on the game's clock. */
  at: number;
  lasted: number;
  /** The right digits that the board then had. */
  board: string;
  /** For a pause or a hint, the title of the hardest technique on the way on. */
  open: string | null;
  wrong: [Cell, Digit] | null;
}

export interface Review {
  needed: { name: string; title: string; count: number }[];
  moments: Moment[];
  advice: (Entry & { reason: string }) | null;
}

export const review = (game: Game, learned: string[]) =>
  python<Review>("lessons.review", {
    puzzle: puzzleLine(game),
    log: game.log,
    hints_at: game.hintsAt,
    learned,
  });

export const course = () => python<Course>("lessons.contents");

export const lesson = (name: string) => python<Lesson>("lessons.lesson", { name });

export const drill = (name: string, number: number) =>
  python<Drill>("lessons.drill", { name, number });

export const mark = (name: string, number: number, cell: Cell, digit: Digit) =>
  python<Marking>("lessons.mark", { name, number, cell, digit });
