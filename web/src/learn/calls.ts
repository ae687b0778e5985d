/** What bridge/lessons.py gives. */
import type { Cell, Digit, Mask } from "../board/geometry";
import type { Step } from "../board/step";
import { python } from "../engine/python";

export const TROUBLE = "The lessons could not be loaded. Check your connection.";

export interface Lesson {
  name: string;
  title: string;
  text: string;
}

export interface Chapter {
  title: string;
  lessons: Lesson[];
}

export interface Drill {
  givens: string;
  board: string;
  candidates: Mask[] | null;
  question: string;
  step: Step;
}

export interface Marking {
  text: string;
  /** Only for a right answer. */
  step: Step | null;
}

export const contents = () => python<Chapter[]>("lessons.contents");

/** Number 0 is the lesson's example, and any other is a position to practise on. */
export const drill = (technique: string, number: number) =>
  python<Drill>("lessons.drill", { technique, number });

export const mark = (technique: string, number: number, cell: Cell, digit: Digit) =>
  python<Marking>("lessons.mark", { technique, number, cell, digit });
