/** What a key means on the board, on any keyboard layout. */
import type { Cell, Digit } from "./geometry";
import { CLASSIC, type Layout } from "./layout";

export type Key = Pick<
  KeyboardEvent,
  "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "timeStamp" | "getModifierState"
>;

/** Where 0 lies in Unicode, for the scripts whose keyboards type digits of their own. */
const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];

/** No hand lets go of Shift and strikes the numpad this quickly; Windows does it at once. */
const FALSE_RELEASE_MS = 100;

let shiftReleasedAt = Number.NEGATIVE_INFINITY;

export function noteKeyUp(event: Key): void {
  if (event.key === "Shift") shiftReleasedAt = event.timeStamp;
}

globalThis.addEventListener?.("keyup", noteKeyUp, { capture: true });

/**
 * The digit that a key stands for, and whether Shift was held to make it a note. The 0 key gives 0,
 * for an empty cell, unless it is one of the puzzle's symbols.
 */
export function digitOfKey(
  event: Key,
  { rules }: Layout = CLASSIC,
): { digit: Digit; shifted: boolean } | undefined {
  const figure = figureOfKey(event);
  const symbol = figure ? String(figure.digit) : letterOfKey(event);
  if (symbol === undefined) return undefined;
  const exact = figure ? -1 : rules.symbols.indexOf(event.key);
  const digit = (exact < 0 ? rules.symbols.toLowerCase().indexOf(symbol) : exact) + 1;
  return digit || symbol === "0"
    ? { digit, shifted: figure?.shifted ?? event.shiftKey }
    : undefined;
}

function figureOfKey(event: Key): { digit: Digit; shifted: boolean } | undefined {
  const typed = digitOfCharacter(event.key);
  const [, block, printed] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  if (block === "Numpad" && typed === undefined) {
    // With Num Lock on, Windows turns Shift and 4 into a Shift release and a bare ArrowLeft.
    const hidden = event.timeStamp - shiftReleasedAt < FALSE_RELEASE_MS;
    const shifted = event.shiftKey || hidden || event.getModifierState("NumLock");
    return shifted ? { digit: Number(printed), shifted } : undefined;
  }
  // On AZERTY the top row needs Shift to give digits at all, so there Shift makes no note.
  if (typed !== undefined) {
    const neededShift = block !== "Numpad";
    return { digit: typed, shifted: event.shiftKey && !neededShift };
  }
  return block ? { digit: Number(printed), shifted: event.shiftKey } : undefined;
}

function digitOfCharacter(key: string): Digit | undefined {
  const point = key.length === 1 ? key.charCodeAt(0) : -1;
  const zero = ZEROS.find((start) => point >= start && point <= start + 9);
  return zero === undefined ? undefined : point - zero;
}

/** The key's letter in lower case; on a non-Latin layout, the letter that its place has on QWERTY. */
export function letterOfKey({ key, code }: Key): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\p{L}$/u.test(key) ? /^Key(\w)$/.exec(code)?.[1]?.toLowerCase() : undefined;
}

/** Undo or redo, with Ctrl or Cmd. */
export function historyOfKey(event: Key): "undo" | "redo" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const letter = letterOfKey(event);
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/** Where a key of movement leads. Arrows wrap round the edges. */
export function cellAfterKey(cell: Cell, event: Key, layout: Layout = CLASSIC): Cell | undefined {
  if (figureOfKey(event) || event.altKey || event.metaKey) return undefined;
  const [row, column] = [layout.rowOf(cell), layout.columnOf(cell)];
  const last = layout.size - 1;
  const places: Record<string, [row: number, column: number]> = {
    ArrowUp: [row + last, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column + last],
    ArrowRight: [row, column + 1],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? last : row, last],
    PageUp: [0, column],
    PageDown: [last, column],
  };
  const place = places[event.key];
  return place && layout.cellAt(place[0] % layout.size, place[1] % layout.size);
}

/** Whether a key is meant for a text field or a dialog, and so not for the board. */
export function belongsElsewhere(event: Event): boolean {
  const inField =
    event.target instanceof Element && event.target.closest("input, textarea, select");
  return Boolean(inField || document.querySelector("dialog[open]"));
}

/** Makes a listener for text that is pasted on the page itself. */
export function onPastedText(take: (text: string) => void) {
  return (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text");
    if (!text?.trim() || belongsElsewhere(event)) return;
    event.preventDefault();
    take(text);
  };
}
