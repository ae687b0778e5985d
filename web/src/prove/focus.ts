/** Keeping the keyboard's place, when the control that held it goes away. */
import { CLASSIC } from "../board/layout";
import { cursor, pane } from "./attention";

const find = (selector: string) => document.querySelector<HTMLElement>(`.workbench ${selector}`);

/** By the cell's name, since the board may not yet have been drawn with its new cursor. */
function focusBoard(): void {
  find(`[data-cell=${CLASSIC.cellName(cursor.value ?? 0)}]`)?.focus({ preventScroll: true });
}

/** Shows a pane, and focuses it once it has been drawn. */
export function focusPane(name: "board" | "tree"): void {
  pane.value = name;
  const focus = () => {
    if (name === "board") focusBoard();
    else find("[role=treeitem][tabindex='0']")?.focus({ preventScroll: true });
  };
  focus();
  requestAnimationFrame(() => pane.value === name && focus());
}

export function switchPane(): void {
  focusPane(find(".tree-panel")?.contains(document.activeElement) ? "board" : "tree");
}

/** Until the returned function is called, focus that falls off the page comes back to the work. */
export function keepFocus(workbench: HTMLElement): () => void {
  function recover() {
    if (document.activeElement !== document.body || document.querySelector("dialog[open]")) return;
    // Focusing the board would select its first cell, which nobody has asked for yet.
    if (pane.value === "board" && cursor.value !== undefined) focusBoard();
    else find(".step-panel [tabindex]")?.focus({ preventScroll: true });
  }
  const watcher = new MutationObserver(recover);
  watcher.observe(workbench, { childList: true, subtree: true });
  recover();
  return () => watcher.disconnect();
}
