/** What the pad can write, and what it writes now. */
import { computed, signal } from "@preact/signals";
import { announce } from "../shell/notices";
import { settings } from "../shell/settings";
import { amend, game, sitting } from "./session";
import { oneKindOfMark } from "./state/moves";
import type { Content } from "./state/position";

export type Mode = keyof Content;

/**
 * Whether the game has held centre marks, or colours, since it was opened. A link or a save can bring
 * them with their setting off, and whatever is shown must be open to editing.
 */
const held = { centre: signal(false), colour: signal(false) };

export const twoKindsOfMark = computed(() => settings.value.centreMarks || held.centre.value);

export const modes = computed<Mode[]>(() => [
  "digit",
  "notes",
  ...(twoKindsOfMark.value ? (["centre"] as const) : []),
  ...(settings.value.colours || held.colour.value ? (["colour"] as const) : []),
]);

const chosenMode = signal<Mode>("digit");
export const mode = computed(() =>
  modes.value.includes(chosenMode.value) ? chosenMode.value : "digit",
);

export function setMode(next: Mode): void {
  chosenMode.value = next;
  announce(
    next === "digit" ? "Writing digits." : `Writing ${next === "centre" ? "centre notes" : next}.`,
  );
}

export const toggleMode = (one: Mode) => setMode(mode.value === one ? "digit" : one);

const holds = (field: keyof typeof held) => game.value?.cells.some((it) => it[field]) ?? false;

sitting.subscribe(() => {
  chosenMode.value = "digit";
  held.centre.value = holds("centre");
  held.colour.value = holds("colour");
});

game.subscribe(() => {
  held.centre.value ||= holds("centre");
  held.colour.value ||= holds("colour");
});

// Switching centre marks off turns this game's into plain notes, as one move.
let before = settings.peek();
settings.subscribe((now) => {
  if (before.centreMarks && !now.centreMarks) {
    if (!document.hidden) amend(oneKindOfMark);
    held.centre.value = holds("centre");
  }
  if (before.colours && !now.colours) held.colour.value = holds("colour");
  before = now;
});
