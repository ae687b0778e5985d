/** Where the student's attention is: the cell, the chosen rule, the pane. None of it is saved. */
import { batch, signal } from "@preact/signals";
import type { Cell } from "../board/geometry";
import { judged, sitting } from "./session";
import type { Rule } from "./state/report";
import type { NodeId } from "./state/steps";

/** The selected cell, if there is one. */
export const cursor = signal<Cell | undefined>(undefined);

/** A rule that has been chosen, and waits for its digit, its cell or its branches. */
export const armed = signal<Rule | undefined>(undefined);

/** The leaves picked so far for a merge. */
export const merging = signal<readonly NodeId[]>([]);

/** Why the last thing tried did nothing; or, with Undo on offer, all that it did. */
export const remark = signal<{ text: string; undoable: boolean } | undefined>(undefined);

/** Which of the two a phone shows. */
export const pane = signal<"board" | "tree">("board");

/** Whether the tree has taken the rules' room as well as its own. */
export const enlarged = signal(false);

export type DialogName = "rules" | "more" | "edit" | "keys" | "words" | "exercise";
export const dialog = signal<DialogName | undefined>(undefined);

/** The same query as in layout.css. On such a screen the rules and the tools are in dialogs. */
const phone = matchMedia("(width < 44rem), (height < 32rem)");
export const isPhone = signal(phone.matches);
phone.addEventListener("change", () => (isPhone.value = phone.matches));

export function say(text: string, undoable = false): void {
  remark.value = { text, undoable };
}

export function disarm(): void {
  batch(() => {
    armed.value = undefined;
    merging.value = [];
    remark.value = undefined;
  });
}

judged.subscribe(disarm);

sitting.subscribe(() => {
  cursor.value = undefined;
  dialog.value = undefined;
  pane.value = "board";
});
