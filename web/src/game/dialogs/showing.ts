/** Which of the game's dialogs is open. */
import { signal } from "@preact/signals";

export type DialogName =
  "menu" | "new" | "kinds" | "calendar" | "saved" | "records" | "share" | "guide";

export const dialog = signal<DialogName | undefined>(undefined);

/** Goes on to a dialog, or with no name closes the one that is open. */
export function go(next?: DialogName): void {
  dialog.value = next;
}
