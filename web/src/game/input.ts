/** What the player has selected, and what a digit will do there. */
import { computed, signal } from "@preact/signals";
import type { Pick } from "../board/Board";
import type { Cell, Digit } from "../board/geometry";
import { COLOURS, describe } from "../board/square";
import { announce } from "../shell/notices";
import { settings } from "../shell/settings";
import { game, play, sitting } from "./session";
import { contentOf, type Game, isGiven, type Move, redo, rewind, undo } from "./state/game";
import { erase, fillNotes, paint, place, restart, toggleNote } from "./state/moves";
import { digitsOn } from "./state/position";

export type Mode = "digit" | "notes" | "centre" | "colour";

export const cursor = signal<Cell>(0);
export const selected = signal<readonly Cell[]>([]);

export const modes = computed<Mode[]>(() => [
  "digit",
  "notes",
  ...(settings.value.centreMarks ? (["centre"] as const) : []),
  ...(settings.value.colours ? (["colour"] as const) : []),
]);

const chosenMode = signal<Mode>("digit");
export const mode = computed(() =>
  modes.value.includes(chosenMode.value) ? chosenMode.value : "digit",
);

const chosenDigit = signal<Digit>(0);
/** With digit-first entry, the digit that a tap on a cell writes. */
export const armed = computed(() => (settings.value.digitFirst ? chosenDigit.value : 0));

sitting.subscribe(() => {
  cursor.value = 0;
  selected.value = [];
  chosenDigit.value = 0;
  chosenMode.value = "digit";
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
  if (how === "press" && armed.value) tap(armed.value);
}

export function setMode(next: Mode): void {
  chosenMode.value = next;
  announce(
    next === "digit" ? "Writing digits." : `Writing ${next === "centre" ? "centre notes" : next}.`,
  );
}

export const toggleMode = (one: Mode) => setMode(mode.value === one ? "digit" : one);

export function pressPad(digit: Digit): void {
  if (settings.value.digitFirst) chosenDigit.value = armed.value === digit ? 0 : digit;
  else tap(digit);
}

/** Unlike a typed digit, a tapped one comes out again if it is there already. */
function tap(digit: Digit): void {
  const [only, ...more] = selected.value;
  const there = game.value && only !== undefined && contentOf(game.value, only).digit === digit;
  if (there && !more.length && mode.value === "digit") clear();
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

export const clear = () => report((it) => erase(it, selected.value));

export function fill(): void {
  const kind = settings.value.centreMarks ? "centre" : "notes";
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
  if (!play(rewind)) return "No digit is wrong, so there is nothing to rewind.";
  const { past, future } = game.value as Game;
  const moves = length - past.length;
  show(future.at(-1) ?? []);
  return `Went back ${moves} ${moves === 1 ? "move" : "moves"}, to just before the first mistake.`;
}

export function startAgain(): void {
  play(restart);
  selected.value = [];
}

/** Selects the cell that a move was about, if it was about one, and describes that cell. */
function show(move: Move): string {
  const digits = move.filter(({ before, after }) => before.digit !== after.digit);
  const [only, ...more] = digits.length ? digits : move;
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
  const rivals = layout
    .clashes(digitsOn(current))
    .filter((pair) => settings.value.showConflicts && pair.includes(cell))
    .flatMap((pair) => pair.filter((other) => other !== cell).map(layout.cellName));
  const says = rivals.length ? `in conflict with ${rivals.join(" and ")}` : undefined;
  return describe(cell, { ...contentOf(current, cell), says }, layout);
}
