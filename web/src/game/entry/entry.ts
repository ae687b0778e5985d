/** Enter a puzzle: the grid being typed, and what has been found wrong with it. */
import { signal } from "@preact/signals";
import { type Cell, type Digit, digitsOf, LINE, lineOf, type Mask } from "../../board/geometry";
import { CLASSIC, readLine } from "../../board/layout";
import { type Flaw, levelName } from "../../engine/puzzle";
import { python, Refusal } from "../../engine/python";
import { announce } from "../../shell/notices";
import * as expect from "../../storage/expect";
import { thisTab } from "../../storage/local";
import { Shelf } from "../../storage/shelf";
import { dealPosition } from "../dealing";
import { game } from "../session";
import { readOurs } from "../state/links";
import { type Position, positionOf } from "../state/position";

export interface Repair {
  text: string;
  repaired: string;
}

/** What bridge/puzzles.py's `diagnose` gives. */
export interface Diagnosis {
  reason: string;
  core: string | null;
  open_cells: string[];
  repairs: Repair[];
}

/** What bridge/puzzles.py's `read` gives. */
interface Read {
  givens: string;
  board: string;
  notes: Mask[] | null;
  others: number;
}

export type Finding =
  | { kind: "working"; text: string }
  | { kind: "remark"; text: string; changed?: Cell[] }
  | { kind: "trouble"; text: string; retry?: () => void }
  | { kind: "refused"; flaw: Flaw; diagnosis: Diagnosis | "pending" | "failed" };

const BLANK = ".".repeat(81);
const MAX_PASTE = 1_000_000;

const shelf = new Shelf("entry", 1, (data) => expect.text(data, LINE));

export const entering = signal(thisTab.get("entering") === "yes");
export const typed = signal<Position>(positionOf(CLASSIC, shelf.get("typed") ?? BLANK));
export const caret = signal<Cell>(0);
export const finding = signal<Finding | undefined>(undefined);
export const earlier = signal<readonly Position[]>([]);
export const later = signal<readonly Position[]>([]);

entering.subscribe((on) => thisTab.set("entering", on ? "yes" : "no"));

let reading: Promise<unknown> = Promise.resolve();

/** Whatever was typed last time is one Undo away. */
export function beginEntry(position = positionOf(CLASSIC, BLANK)): void {
  retype(position);
  caret.value = 0;
  entering.value = true;
}

export function leaveEntry(): void {
  entering.value = false;
}

export function retype(position: Position): void {
  if (position.givens !== typed.value.givens) {
    earlier.value = [...earlier.value, typed.value];
    later.value = [];
  }
  show(position);
}

/** Writes a given, or with 0 an empty cell, and moves on. */
export function typeDigit(digit: Digit): void {
  announce(`${typed.value.layout.cellName(caret.value)} ${digit || "empty"}`);
  setGiven(digit);
  caret.value = Math.min(caret.value + 1, typed.value.cells.length - 1);
}

export function setGiven(digit: Digit): void {
  const { layout, givens } = typed.value;
  retype(positionOf(layout, lineOf(digitsOf(givens).with(caret.value, digit))));
}

export function backspace(): void {
  if (typed.value.givens[caret.value] === ".") caret.value = Math.max(caret.value - 1, 0);
  setGiven(0);
}

export function travelInEntry(way: "undo" | "redo"): void {
  const [from, to] = way === "undo" ? [earlier, later] : [later, earlier];
  const position = from.value.at(-1);
  if (!position) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, typed.value];
  caret.value = differences(position.givens)[0] ?? caret.value;
  show(position);
}

export function applyRepair({ repaired }: Repair): void {
  const changed = differences(repaired);
  retype(positionOf(typed.value.layout, repaired));
  caret.value = changed[0] ?? caret.value;
  const text = "Now it has exactly one solution. Compare the change with your source.";
  finding.value = { kind: "remark", text, changed };
}

/** Reads text in any format that the library knows. Our own links and lines need no Python. */
export function readText(text: string): void {
  if (text.length > MAX_PASTE) {
    finding.value = {
      kind: "trouble",
      text: "That is over a million characters; paste one puzzle.",
    };
    return;
  }
  try {
    const ours = readOurs(text);
    if (ours) accept(ours, 0);
    else reading = readInPython(text);
  } catch (error) {
    finding.value = unreadable(error as Error);
  }
}

function unreadable({ message }: Error): Finding {
  return { kind: "trouble", text: `That could not be read as a puzzle: ${message}.` };
}

/** Deals the typed grid, once any text on its way in has been read. */
export async function playTyped(): Promise<void> {
  const wasReading = finding.value?.kind === "working";
  await reading;
  if (wasReading && finding.value?.kind === "trouble") return;
  const text = "The puzzle could not be checked, because part of the game failed to load.";
  await submitEntry(typed.value).catch(() => {
    finding.value = { kind: "trouble", text, retry: playTyped };
  });
}

/** Starts a game from a position. If it is refused, calls `refused` and then explains. */
export async function submitEntry(position: Position, refused?: () => void): Promise<void> {
  const flaw = await dealPosition(position);
  if (flaw) {
    refused?.();
    explain(flaw);
  } else {
    leaveEntry();
    if (game.value) announce(`The puzzle has one solution. It is ${levelName(game.value.level)}.`);
  }
}

/** The kernel's verdict shows at once, and Python's diagnosis joins it. */
export async function explain(flaw: Flaw): Promise<void> {
  const pending: Finding = { kind: "refused", flaw, diagnosis: "pending" };
  finding.value = pending;
  const asking = python<Diagnosis>("puzzles.diagnose", { givens: typed.value.givens });
  const diagnosis = await asking.catch(() => "failed" as const);
  if (finding.value === pending) finding.value = { ...pending, diagnosis };
}

async function readInPython(text: string): Promise<void> {
  const working: Finding = { kind: "working", text: "Reading…" };
  finding.value = working;
  try {
    const read = await python<Read>("puzzles.read", { text });
    if (finding.value === working) accept(positionIn(read), read.others);
  } catch (error) {
    if (finding.value !== working) return;
    finding.value =
      error instanceof Refusal
        ? unreadable(error)
        : {
            kind: "trouble",
            text: "The reader could not be loaded. Typing and the 81-character line still work.",
            retry: () => readText(text),
          };
  }
}

function positionIn({ givens, board, notes }: Read): Position {
  const { layout, cells } = readLine(givens);
  const plain = positionOf(layout, cells, readLine(board).cells);
  return { ...plain, cells: plain.cells.map((it, cell) => ({ ...it, notes: notes?.[cell] ?? 0 })) };
}

function accept(position: Position, others: number): void {
  retype(position);
  const count = digitsOf(position.givens).filter(Boolean).length;
  const which = others ? `the first of ${others + 1} puzzles` : "a puzzle";
  finding.value = { kind: "remark", text: `Read ${which}, with ${count} givens.` };
}

function show(position: Position): void {
  typed.value = position;
  finding.value = undefined;
  if (!position.layout.isClassic) return;
  if (position.givens !== BLANK) shelf.put("typed", position.givens);
  else if (entering.value) shelf.remove("typed");
}

function differences(givens: string): Cell[] {
  return [...givens].flatMap((each, cell) => (each === typed.value.givens[cell] ? [] : [cell]));
}
