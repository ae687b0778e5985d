/** Hint and Check. Each gives away a little more with every press. */
import { computed, signal } from "@preact/signals";
import type { Cell, Digit, Mask } from "../../board/geometry";
import type { Step } from "../../board/step";
import { python } from "../../engine/python";
import { paused } from "../clock";
import { rewindToMistake, select, selected, write } from "../input";
import { board, game, play, sitting, solved } from "../session";
import { contentOf, type Game, wrongCells } from "../state/game";
import { boardLine, puzzleLine } from "../state/position";

/** What bridge/hints.py gives: the words of the first two stages, and the steps for the third. */
export interface Hint {
  /** The hardest on the route. */
  technique: string;
  naming: string;
  pointing: string;
  steps: { title: string; step: Step; candidates: Mask[] }[];
}

export type Advice =
  | { kind: "waiting" | "failed" | "refused" | "full" }
  | { kind: "hint"; hint: Hint; stage: 1 | 2 | 3; index: number }
  | { kind: "check"; wrong: Cell[]; shown: boolean }
  | { kind: "remark"; text: string };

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
  if (advice.value?.kind === "check") markWrongDigits();
  else advice.value = { kind: "check", wrong: wrongCells(game.value), shown: false };
}

export function markWrongDigits(): void {
  const current = game.value;
  if (!current) return;
  const wrong = wrongCells(current);
  marks.value = new Map(wrong.map((cell) => [cell, contentOf(current, cell).digit]));
  advice.value = { kind: "check", wrong, shown: true };
}

export function rewindAndSay(): void {
  const text = rewindToMistake();
  advice.value = { kind: "remark", text };
}

export function askForHint(): void {
  const now = advice.value;
  if (!game.value || paused.value || now?.kind === "waiting") return;
  if (now?.kind !== "hint") {
    if (wrongCells(game.value).length) advice.value = { kind: "refused" };
    else fetchHint(game.value);
  } else if (now.stage === 1) {
    advice.value = { ...now, stage: 2 };
    selected.value = []; // It would look like part of the hint.
  } else {
    showStep(now.stage === 2 ? 0 : now.index + 1);
  }
}

export function showStep(wanted: number): void {
  const now = advice.value;
  if (now?.kind !== "hint") return;
  const last = now.hint.steps.length - 1;
  const index = Math.max(0, Math.min(wanted, last));
  advice.value = { ...now, stage: 3, index };
  if (index === last) select(goalOf(now.hint).cell);
}

/** The cell that a hint fills, and its digit. */
export function goalOf(hint: Hint): { cell: Cell; digit: Digit } {
  const [name = "", digit = 0] = hint.steps.at(-1)?.step.placements[0] ?? [];
  return { cell: game.value?.layout.parseCell(name) ?? 0, digit };
}

export function takeHint(hint: Hint): void {
  const { cell, digit } = goalOf(hint);
  select(cell);
  write(digit, "digit");
}

async function fetchHint(current: Game): Promise<void> {
  const waiting: Advice = { kind: "waiting" };
  advice.value = waiting;
  const hint = await python<Hint>("hints.hint", {
    givens: puzzleLine(current),
    board: boardLine(current),
  }).catch((error) => {
    console.error(error);
    return undefined;
  });
  if (advice.value !== waiting) return; // The board has moved on.
  if (hint) play((it) => ({ ...it, hints: it.hints + 1 }));
  advice.value = hint ? { kind: "hint", hint, stage: 1, index: 0 } : { kind: "failed" };
}
