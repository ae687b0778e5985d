import { expect, test } from "vitest";
import { cellAfterKey, digitOfKey, historyOfKey, type Key, noteKeyUp } from "./keys";
import { layoutOf } from "./layout";

function press(code: string, key: string, more: Partial<Key> = {}): Key {
  const modifiers = { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false };
  return { code, key, ...modifiers, timeStamp: 0, getModifierState: () => false, ...more };
}

test.each([
  ["QWERTY", press("Digit1", "1"), false],
  ["QWERTY with Shift", press("Digit1", "!", { shiftKey: true }), true],
  ["AZERTY", press("Digit1", "&"), false],
  ["AZERTY, whose digits need Shift", press("Digit1", "1", { shiftKey: true }), false],
  ["Persian", press("Digit1", "۱"), false],
  ["an on-screen keyboard", press("", "1"), false],
  ["the numpad", press("Numpad1", "1"), false],
  ["the numpad with Shift", press("Numpad1", "End", { shiftKey: true }), true],
  ["the numpad with Shift hidden", press("Numpad1", "End", { getModifierState: () => true }), true],
])("the digit 1 is read on %s", (_, key, shifted) => {
  expect(digitOfKey(key)).toEqual({ digit: 1, shifted });
});

test("a numpad arrow is a note just after Windows' false Shift release, and an arrow otherwise", () => {
  noteKeyUp(press("ShiftLeft", "Shift", { timeStamp: -9000 }));
  const soon = press("Numpad4", "ArrowLeft", { timeStamp: -8999 });
  const later = press("Numpad4", "ArrowLeft");
  expect([digitOfKey(soon), cellAfterKey(1, soon)]).toEqual([
    { digit: 4, shifted: true },
    undefined,
  ]);
  expect([digitOfKey(later), cellAfterKey(1, later)]).toEqual([undefined, 0]);
});

test.each([
  [press("KeyZ", "z", { ctrlKey: true }), "undo"],
  [press("KeyZ", "z", { metaKey: true }), "undo"],
  [press("KeyZ", "Z", { metaKey: true, shiftKey: true }), "redo"],
  [press("KeyY", "y", { ctrlKey: true }), "redo"],
  [press("KeyY", "z", { ctrlKey: true }), "undo"], // QWERTZ
  [press("KeyZ", "я", { ctrlKey: true }), "undo"],
  [press("KeyZ", "z"), undefined],
])("undo and redo follow the letter, with Ctrl or Cmd (%#)", (key, way) => {
  expect(historyOfKey(key)).toBe(way);
});

test("arrows wrap round the edges", () => {
  expect(cellAfterKey(0, press("ArrowLeft", "ArrowLeft"))).toBe(8);
  expect(cellAfterKey(80, press("ArrowDown", "ArrowDown"))).toBe(8);
});

test("a board's own symbols are its keys, and its edges are its own", () => {
  const [large, small, hex] = ["16", "4", "16:symbols=0123456789ABCDEF"].map(layoutOf);
  const g = press("KeyG", "G", { shiftKey: true });
  expect(digitOfKey(g, large)).toEqual({ digit: 16, shifted: true });
  expect([digitOfKey(g), digitOfKey(press("Digit5", "5"), small)]).toEqual([undefined, undefined]);
  expect([large, hex].map((it) => digitOfKey(press("Digit0", "0"), it)?.digit)).toEqual([0, 1]);
  expect(cellAfterKey(0, press("ArrowUp", "ArrowUp"), large)).toBe(large?.parseCell("R16C1"));
});
