/** Enter a puzzle: reading text onto the sheet, playing it, and what has been found wrong with it. */
import { signal } from "@preact/signals";
import { type Cell, digitsOf } from "../../board/geometry";
import { layoutOf, readLine } from "../../board/layout";
import { type Flaw, levelName } from "../../engine/puzzle";
import { python, Refusal } from "../../engine/python";
import { announce } from "../../shell/notices";
import { counted } from "../../ui/words";
import { dealPosition } from "../dealing";
import { game } from "../session";
import { kindName, kindOf } from "../state/kinds";
import { readOurs } from "../state/links";
import { type Position, positionOf, puzzleLine } from "../state/position";
import { choosePen, unfinishedPieces, wantsCages } from "./drawing";
import { blank, caret, entering, insertCell, retype, typed } from "./sheet";

export { entering };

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
  /** In the text form. */
  position: string;
  others: number;
  /** What the reader could not use, such as rules in prose. */
  remarks: string[];
}

export type Finding =
  | { kind: "working"; text: string }
  | { kind: "remark"; text: string; changed?: Cell[] }
  | { kind: "trouble"; text: string; retry?: () => void }
  | { kind: "refused"; flaw: Flaw; diagnosis: Diagnosis | "pending" | "failed" };

const MAX_PASTE = 1_000_000;

export const finding = signal<Finding | undefined>(undefined);
typed.subscribe(() => (finding.value = undefined));

let reading: Promise<unknown> = Promise.resolve();

/** Whatever was typed last time is one Undo away. */
export function beginEntry(position = blank()): void {
  retype(position);
  caret.value = 0;
  wantsCages.value = false;
  choosePen("Digits");
  entering.value = true;
}

export function leaveEntry(): void {
  entering.value = false;
}

export function insertAndTell(): void {
  const lost = typed.value.layout.symbol(insertCell());
  const text = `The last given, ${lost}, was pushed off the board. Undo brings it back.`;
  if (lost) finding.value = { kind: "trouble", text };
}

export function applyRepair({ repaired }: Repair): void {
  const before = typed.value;
  const { layout, cells: givens } = readLine(repaired);
  const changed = layout.cells.filter(
    (cell) =>
      givens[cell] !== before.givens[cell] ||
      layout.cageOf(cell)?.total !== before.layout.cageOf(cell)?.total,
  );
  retype(positionOf(layout, givens));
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
  return { kind: "trouble", text: `That could not be entered: ${message}.` };
}

/** Deals the typed grid, once any text on its way in has been read. */
export async function playTyped(): Promise<void> {
  const wasReading = finding.value?.kind === "working";
  await reading;
  if (wasReading && finding.value?.kind === "trouble") return;
  const unfinished = unfinishedPieces();
  if (unfinished) {
    finding.value = { kind: "trouble", text: unfinished };
    return;
  }
  const position = { ...typed.value, layout: layoutOf(typed.value.layout.rules) };
  await submitEntry(position).catch(({ message }: Error) => {
    const cause = message.includes("budget") ? message : "part of the game failed to load";
    const text = `The puzzle could not be checked, because ${cause}.`;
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
  const asking = python<Diagnosis>("puzzles.diagnose", { givens: puzzleLine(typed.value) });
  const diagnosis = await asking.catch(() => "failed" as const);
  if (finding.value === pending) finding.value = { ...pending, diagnosis };
}

async function readInPython(text: string): Promise<void> {
  const working: Finding = { kind: "working", text: "Reading…" };
  finding.value = working;
  try {
    const read = await python<Read>("puzzles.read", { text });
    if (finding.value === working)
      accept(readOurs(read.position) as Position, read.others, read.remarks);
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

function accept(position: Position, others: number, remarks: string[] = []): void {
  retype(position);
  choosePen("Digits");
  const count = digitsOf(position.givens).filter(Boolean).length;
  const { layout } = position;
  const which = others ? `the first of ${others + 1} puzzles` : "a puzzle";
  const kind = layout.isClassic ? "" : ` (${kindName(kindOf(layout))})`;
  const cages = layout.cages.length;
  const clues = cages && !count ? counted(cages, "cage") : counted(count, "given");
  const text = [`Read ${which}${kind}, with ${clues}.`, ...remarks].join(" ");
  finding.value = { kind: "remark", text };
}
