/** Asking Python for a hint or for why a digit is wrong, and walking through its answer. */
import { type Cell, type Digit, lineOf } from "../../board/geometry";
import { Refusal } from "../../engine/python";
import { settings } from "../../shell/settings";
import { type Hint, inferencesOf, requestHint, requestWhyNot, stepAt } from "../../telling/hints";
import { paused, readClock } from "../clock";
import { select, selected, write } from "../input";
import { twoKindsOfMark } from "../modes";
import { game, noteHelp, play } from "../session";
import { contentOf, type Game, wrongCells } from "../state/game";
import { boardLine, digitsOn, puzzleLine } from "../state/position";
import { inForce, remember } from "../state/taught";
import { type Advice, advice } from "./advice";

/** Corner marks are a shorthand that leaves candidates out, so centre marks count where both are kept. */
export const kindOfCandidates = () => (twoKindsOfMark.value ? "centre" : "notes");

export function askForHint(): void {
  const now = advice.value;
  if (!game.value || paused.value || now?.kind === "waiting") return;
  if (now?.kind !== "hint") {
    fetchHint(settings.value.hintsFromNotes);
  } else if (now.stage === 1) {
    advice.value = { ...now, stage: 2 };
    selected.value = []; // It would look like part of the hint.
  } else {
    showInference(now.stage === 2 ? 0 : now.index + 1);
  }
}

export function fetchHint(fromNotes: boolean): void {
  const current = game.value as Game;
  if (wrongCells(current).length) {
    noteHelp();
    advice.value = { kind: "refused" };
    return;
  }
  const asked = requestHint({
    givens: puzzleLine(current),
    board: boardLine(current),
    taught: inForce(current),
    notes: fromNotes ? current.cells.map((content) => content[kindOfCandidates()]) : undefined,
  });
  awaitAnswer(asked, fromNotes, askForHint, (hint) => {
    play((it) => ({ ...it, hints: it.hints + 1, hintsAt: [...it.hintsAt, readClock()] }));
    return { kind: "hint", hint, stage: 1, index: 0 };
  });
}

/** A step counts as taught once its conclusion has been reached. */
export function showInference(wanted: number): void {
  const now = advice.value;
  if (now?.kind !== "hint") return;
  const { steps } = now.hint;
  const last = inferencesOf(steps).length - 1;
  const index = Math.max(0, Math.min(wanted, last));
  const { number, end } = stepAt(steps, index);
  play((it) => remember(it, steps.slice(0, index === end ? number + 1 : number)));
  advice.value = { ...now, stage: 3, index };
  if (index === last) select(goalOf(now.hint).cell);
  else selected.value = [];
}

/** The cell that a hint fills, and its digit. */
export function goalOf(hint: Hint): { cell: Cell; digit: Digit } {
  const [name = "", digit = 0] = inferencesOf(hint.steps).at(-1)?.placements[0] ?? [];
  return { cell: game.value?.layout.parseCell(name) ?? 0, digit };
}

export function takeHint(hint: Hint): void {
  const { cell, digit } = goalOf(hint);
  select(cell);
  write(digit, "digit");
}

export function askWhyNot(cell: Cell): void {
  const current = game.value as Game;
  const wrong = wrongCells(current);
  const sound = lineOf(digitsOn(current).map((digit, each) => (wrong.includes(each) ? 0 : digit)));
  const asked = requestWhyNot(current.layout.line(sound), cell, contentOf(current, cell).digit);
  const retry = () => askWhyNot(cell);
  selected.value = [];
  awaitAnswer(asked, false, retry, (argument) => ({ kind: "why-not", cell, argument, index: 0 }));
}

async function awaitAnswer<Answer>(
  asked: Promise<Answer>,
  fromNotes: boolean,
  retry: () => void,
  adviceOf: (answer: Answer) => Advice,
): Promise<void> {
  const waiting: Advice = { kind: "waiting" };
  advice.value = waiting;
  const stillWanted = () => advice.value === waiting; // If not, the board has moved on.
  try {
    const answer = await asked;
    if (stillWanted()) advice.value = adviceOf(answer);
  } catch (error) {
    if (!stillWanted()) return;
    if (error instanceof Refusal) {
      if (fromNotes) noteHelp(); // It has told the player something about the solution.
      advice.value = { kind: "declined", reason: error.message, fromNotes };
    } else {
      console.error(error);
      advice.value = { kind: "failed", retry };
    }
  }
}
