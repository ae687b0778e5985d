import { focusCursor } from "../../board/Board";
import type { Digit } from "../../board/geometry";
import { digitOfKey, historyOfKey } from "../../board/keys";
import { CLASSIC } from "../../board/layout";
import { eraseCage, paint, pen, typeFigure } from "./drawing";
import { insertAndTell, leaveEntry } from "./entry";
import { backspace, deleteCell, setGiven, travelInEntry, typeDigit, typed } from "./sheet";

/** What a digit does, by the pen in hand. */
export function press(digit: Digit): void {
  if (pen.value === "Digits") typeDigit(digit);
  else if (pen.value === "Cages") typeFigure(digit);
  else if (digit) paint.value = digit;
}

export function erase(): void {
  if (pen.value === "Digits") backspace();
  else if (pen.value === "Cages") eraseCage();
}

/** The layout whose digits the keys stand for. A total is written in figures, whatever the size. */
export const keyLayout = () => (pen.value === "Cages" ? CLASSIC : typed.value.layout);

/** What a key does while a puzzle is being entered, if anything. */
export function actionInEntry(event: KeyboardEvent): (() => void) | undefined {
  const way = historyOfKey(event);
  if (way) return () => travelInEntry(way);
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;

  const skips = event.key === "." || (event.code === "NumpadDecimal" && event.key !== "Delete");
  const digit = skips ? 0 : digitOfKey(event, keyLayout())?.digit;
  if (digit !== undefined) return () => press(digit);
  if (event.key.startsWith("Arrow")) return () => focusCursor(document);
  const forDigits = {
    Insert: insertAndTell,
    Delete: event.shiftKey ? deleteCell : () => setGiven(0),
  };
  const actions: Record<string, () => void> = {
    Backspace: erase,
    Delete: erase,
    Escape: leaveEntry,
    ...(pen.value === "Digits" && forDigits),
  };
  return actions[event.key];
}
