/** The keys that work anywhere in the workbench. The board and the tree handle their own. */
import { digitOfKey, historyOfKey, letterOfKey } from "../board/keys";
import { suggest } from "./help";
import { cursor, disarm, goTo, nextOpen, write } from "./moves";
import { command, current, redo, undo } from "./session";

export function actionInProof(event: KeyboardEvent): (() => void) | undefined {
  const way = historyOfKey(event);
  if (way) return command(way === "undo" ? undo : redo);
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;

  const erases = event.key === "Backspace" || event.key === "Delete";
  const digit = erases ? 0 : digitOfKey(event)?.digit;
  if (digit !== undefined) return () => write(cursor.value, digit);
  if (event.key === "Escape") return command(disarm);
  const letter = letterOfKey(event);
  if (letter === "n") return () => goTo(nextOpen);
  return letter === "h" && current().work.exercise.help ? suggest : undefined;
}
