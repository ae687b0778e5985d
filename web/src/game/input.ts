/** What the player has selected, and what a digit will do there. */

import { computed, signal } from "@preact/signals";
import type { Pick } from "../board/Board";
import type { Cell, Digit } from "../board/geometry";
import { COLOURS, describe } from "../board/square";
import { announce, mentionReplaced } from "../shell/notices";
import { settings } from "../shell/settings";
import { counted } from "../ui/words";
import { type Mode, mode, twoKindsOfMark } from "./modes";
import { amend, game, noteHelp, play, sitting } from "./session";
import { brokenCages } from "./state/cages";
import {
  contentOf,
  type Game,
  isGiven,
  type Move,
  redo,
  rewind,
  undo,
  wrongCells,
} from "./state/game";
import { erase, fillNotes, paint, place, restart, toggleNote } from "./state/moves";
import { digitsOn } from "./state/position";

export const cursor = signal<Cell>(0);
export const selected = signal<readonly Cell[]>([]);

const chosenDigit = signal<Digit>(0);
const chosenColour = signal(1);
const chosenKey = () => (mode.value === "colour" ? chosenColour : chosenDigit);

/** With digit-first entry, the digit or the colour that a tap on a cell writes. */
export const armedKey = computed(() => (settings.value.digitFirst ? chosenKey().value : 0));

/** The same, if it is a digit. */
export const armed = computed(() => (mode.value === "colour" ? 0 : armedKey.value));

sitting.subscribe(() => {
  cursor.value = 0;
  selected.value = [];
  chosenDigit.value = 0;
});

export function select(cell: Cell): void {
  cursor.value = cell;
  selected.value = [cell];
}

export function pick(cell: Cell, how: Pick): void {
  const others = selected.value.filter((other) => other !== cell);
  const dropping = how === "toggle" && others.length < selected.value.length;
  select(cell);
  if (how === "toggle" || how === "extend") selected.value = dropping ? others : [...others, cell];
}

/** A tap or a drag on the board has ended, and the armed key goes into all its cells. */
export function release(): void {
  if (!armedKey.value) return;
  tap(armedKey.value);
  select(cursor.value);
}

/** With digit-first entry a key is armed, unless several cells are selected and waiting for it. */
export function pressPad(key: Digit): void {
  if (!settings.value.digitFirst || selected.value.length > 1) tap(key);
  else chosenKey().value = armedKey.value === key ? 0 : key;
}

/** Unlike a typed digit, a tapped one comes out again if it is there already. */
function tap(digit: Digit): void {
  const [only, ...more] = selected.value;
  const current = game.value;
  const there = current && only !== undefined && contentOf(current, only).digit === digit;
  if (there && !isGiven(current, only) && !more.length && mode.value === "digit") clear();
  else write(digit);
}

/** Several cells cannot all take one digit, so a digit for several becomes a note. */
export function write(digit: Digit, as: Mode = mode.value): void {
  const cells = selected.value;
  const [first] = cells;
  if (first === undefined) return void announce("Select a cell first.");
  report((it) => {
    if (as === "colour") return digit <= COLOURS.length ? paint(it, cells, digit) : it;
    if (as === "digit" && cells.length === 1) return place(it, first, digit);
    return toggleNote(it, cells, digit, as === "centre" ? as : "notes");
  });
}

export const clear = () => report((it) => erase(it, selected.value, mode.value));

export function fill(): void {
  const kind = twoKindsOfMark.value ? "centre" : "notes";
  if (play((it) => fillNotes(it, kind))) announce("Notes filled in.");
}

export function travel(way: "undo" | "redo"): void {
  const move = game.value?.[way === "undo" ? "past" : "future"].at(-1);
  if (!move || !play(way === "undo" ? undo : redo)) return void announce(`Nothing to ${way}.`);
  announce(`${way === "undo" ? "Undone" : "Redone"}. ${show(move)}`);
}

/** Says in words what was done, for the caller to show. */
export function rewindToMistake(): string {
  const length = game.value?.past.length ?? 0;
  noteHelp();
  const rewound = play(rewind);
  const current = game.value as Game;
  if (wrongCells(current).length)
    return "A wrong digit came with the position. Check will find it.";
  if (!rewound) return "No digit is wrong, so there is nothing to rewind.";
  const moves = length - current.past.length;
  show(current.future.at(-1));
  return `Went back ${counted(moves, "move")}, to just before the first mistake.`;
}

export function startAgain(): void {
  selected.value = [];
  if (!play(restart)) return;
  const restarted = game.value?.past.at(-1);
  mentionReplaced("Back to the givens.", () => {
    amend((it) => (it.past.at(-1) === restarted ? undo(it) : it));
  });
}

/** Selects the cell that a move was about, if it was about one, and describes that cell. */
function show(move: Move | undefined): string {
  const changes = move?.changes ?? [];
  const digits = changes.filter(({ before, after }) => before.digit !== after.digit);
  const [only, ...more] = digits.length ? digits : changes;
  if (!only || more.length) return "";
  select(only.cell);
  return spoken(only.cell);
}

function report(move: (game: Game) => Game): void {
  const [first, ...more] = selected.value;
  if (first === undefined || !game.value) return;
  if (play(move)) announce(more.length ? `${more.length + 1} cells changed.` : spoken(first));
  else if (isGiven(game.value, first)) announce(`${game.value.layout.cellName(first)} is a given.`);
}

function spoken(cell: Cell): string {
  const current = game.value as Game;
  const { layout } = current;
  const rivals = [
    ...layout
      .clashes(digitsOn(current))
      .filter((pair) => pair.includes(cell))
      .flatMap((pair) => pair.filter((other) => other !== cell).map(layout.cellName)),
    ...brokenCages(current).flatMap(({ cells }) => (cells.includes(cell) ? ["its total"] : [])),
  ];
  const conflict = settings.value.showConflicts && rivals.length;
  const says = conflict ? `in conflict with ${rivals.join(" and ")}` : undefined;
  return describe(cell, { ...contentOf(current, cell), says }, layout);
}
