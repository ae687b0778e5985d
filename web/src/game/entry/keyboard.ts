import { focusCursor } from "../../board/Board";
import { digitOfKey, historyOfKey } from "../../board/keys";
import { backspace, leaveEntry, setGiven, travelInEntry, typeDigit } from "./entry";

/** What a key does while a puzzle is being entered, if anything. */
export function actionInEntry(event: KeyboardEvent): (() => void) | undefined {
  const way = historyOfKey(event);
  if (way) return () => travelInEntry(way);
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;

  const skips = event.key === "." || (event.code === "NumpadDecimal" && event.key !== "Delete");
  const digit = skips ? 0 : digitOfKey(event)?.digit;
  if (digit !== undefined) return () => typeDigit(digit);
  if (event.key.startsWith("Arrow")) return () => focusCursor(document);
  const actions: Record<string, () => void> = {
    Backspace: backspace,
    Delete: () => setGiven(0),
    Escape: leaveEntry,
  };
  return actions[event.key];
}
