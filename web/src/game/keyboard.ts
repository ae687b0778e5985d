/** The keys that work anywhere in a game. The board handles movement while it has the focus. */
import { focusCursor } from "../board/Board";
import { cellAfterKey, digitOfKey, historyOfKey, letterOfKey } from "../board/keys";
import { check, dismissAdvice } from "./advice/advice";
import { askForHint } from "./advice/hinting";
import { paused } from "./clock";
import { clear, cursor, fill, select, selected, travel, write } from "./input";
import { mode, modes, setMode, toggleMode } from "./modes";
import { game, solved } from "./session";

const LETTERS: Record<string, () => void> = {
  n: () => toggleMode("notes"),
  m: () => setMode(modes.value[modes.value.indexOf(mode.value) + 1] ?? "digit"),
  f: fill,
  c: check,
  h: askForHint,
  p: () => (paused.value = !paused.value),
};

/** What a key does in play, if anything. */
export function actionInPlay(event: KeyboardEvent): (() => void) | undefined {
  const command = event.ctrlKey || event.metaKey;
  const letter = command || event.altKey ? undefined : letterOfKey(event);
  if (solved.value) return undefined;
  if (paused.value) return letter === "p" ? LETTERS.p : undefined;

  // On a large board C and F are digits, so with Alt they keep their usual jobs.
  if (event.altKey && !command && ["KeyC", "KeyF"].includes(event.code)) {
    return event.code === "KeyC" ? check : fill;
  }

  const way = historyOfKey(event);
  if (way) return () => travel(way);

  // Colours are numbered 1 to 6 on a board of any size.
  const typed = digitOfKey(event, mode.value === "colour" ? undefined : game.value?.layout);
  if (typed && command) {
    // Ctrl with a letter belongs to the browser, even where the letter is a digit.
    const centring = typed.digit && !letterOfKey(event) && modes.value.includes("centre");
    return centring ? () => write(typed.digit, "centre") : undefined;
  }
  if (typed?.digit === 0 || ["Backspace", "Delete"].includes(event.key)) return clear;
  if (typed) return () => write(typed.digit, typed.shifted || event.altKey ? "notes" : mode.value);

  if (event.key === "Escape") return letGo;
  const next = event.key.startsWith("Arrow")
    ? cellAfterKey(cursor.value, event, game.value?.layout)
    : undefined;
  if (next !== undefined) return () => returnToBoard(next);
  return letter ? LETTERS[letter] : undefined;
}

function letGo(): void {
  dismissAdvice();
  if (selected.value.length) select(cursor.value);
}

function returnToBoard(next: number): void {
  const to = selected.value.length ? next : cursor.value;
  focusCursor(document);
  select(to);
}
