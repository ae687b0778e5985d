/** What the game is saying, and Check, which gives away a little more with each press. */
import { computed, signal } from "@preact/signals";
import type { Cell, Digit } from "../../board/geometry";
import type { Argument, Hint } from "../../telling/hints";
import { paused } from "../clock";
import { rewindToMistake } from "../input";
import { board, game, noteHelp, sitting, solved } from "../session";
import { contentOf, wrongCells } from "../state/game";

/** `index` counts the inferences of the whole argument. */
export type Advice =
  | { kind: "waiting" | "refused" | "full" }
  | { kind: "failed"; retry: () => void }
  | { kind: "declined"; reason: string; fromNotes: boolean }
  | { kind: "hint"; hint: Hint; stage: 1 | 2 | 3; index: number }
  | { kind: "why-not"; cell: Cell; argument: Argument; index: number }
  | { kind: "check"; wrong: Cell[]; shown: boolean }
  | { kind: "remark"; text: string };

export type AdviceOf<Kind> = Extract<Advice, { kind: Kind }>;

export const advice = signal<Advice | undefined>(undefined);

const marks = signal<ReadonlyMap<Cell, Digit>>(new Map());

/** The cells that Check marked and that still hold the digit that it marked. */
export const markedWrong = computed(() =>
  [...marks.value]
    .filter(([cell, digit]) => game.value && contentOf(game.value, cell).digit === digit)
    .map(([cell]) => cell),
);

// Advice is about the digits, so it outlasts changes to notes.
board.subscribe((digits) => {
  advice.value = digits && !digits.includes(".") && !solved.peek() ? { kind: "full" } : undefined;
  marks.value = new Map([...marks.peek()].filter(([cell]) => markedWrong.peek().includes(cell)));
});

sitting.subscribe(dismissAdvice);

export function dismissAdvice(): void {
  advice.value = undefined;
  marks.value = new Map();
}

export function check(): void {
  if (!game.value || paused.value) return;
  if (advice.value?.kind === "check") {
    markWrongDigits();
  } else {
    noteHelp();
    advice.value = { kind: "check", wrong: wrongCells(game.value), shown: false };
  }
}

export function markWrongDigits(): void {
  const current = game.value;
  if (!current) return;
  if (advice.value?.kind === "full") noteHelp();
  const wrong = wrongCells(current);
  marks.value = new Map(wrong.map((cell) => [cell, contentOf(current, cell).digit]));
  advice.value = { kind: "check", wrong, shown: true };
}

export function rewindAndSay(): void {
  const text = rewindToMistake();
  advice.value = { kind: "remark", text };
}
