import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { notices } from "../shell/notices";
import { exportSaves, importSaves } from "./backup";
import { Draft } from "./draft";
import * as check from "./expect";
import * as local from "./local";
import { Shelf } from "./shelf";

const shelf = new Shelf("note", 2, (data) => check.text(data));
const values = () =>
  shelf
    .list()
    .map(({ value }) => value)
    .sort();
const topics = () => notices.value.map(({ topic }) => topic);

let stored: Record<string, string>;
let full: boolean;
let events: EventTarget;

function openDraft(follow: (value: string) => void) {
  const draft = new Draft(shelf, "a", follow);
  onTestFinished(draft.close);
  return draft;
}

beforeEach(() => {
  full = false;
  events = new EventTarget();
  stored = Object.create({
    getItem: (key: string) => stored[key] ?? null,
    removeItem: (key: string) => delete stored[key],
    setItem(key: string, text: string) {
      if (full) throw new DOMException("full", "QuotaExceededError");
      stored[key] = text;
    },
  });
  vi.stubGlobal("localStorage", stored);
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal("removeEventListener", events.removeEventListener.bind(events));
  local.keys().forEach(local.remove);
  notices.value = [];
});

function otherTabSaves(data: string, parent: string | undefined) {
  const key = "ninefold.note.a";
  stored[key] = JSON.stringify({ version: 2, revision: "theirs", parent, data });
  events.dispatchEvent(Object.assign(new Event("storage"), { key, newValue: stored[key] }));
}

test.each(["{", "null", '{"version":2,"data":7}'])("the damaged save %s is set aside", (text) => {
  stored["ninefold.note.a"] = text;
  expect(shelf.list()).toEqual([]);
  expect(Object.entries(stored)).toEqual([[expect.stringContaining("damaged.note.a"), text]]);
  expect(topics()).toEqual(["damaged"]);
});

test("a damaged save stays put when there is no room for its copy", () => {
  stored["ninefold.note.a"] = "{";
  full = true;
  expect(shelf.get("a")).toBeUndefined();
  expect({ ...stored }).toEqual({ "ninefold.note.a": "{" });
});

test("a save from a later version is neither read nor overwritten", () => {
  const later = '{"version":3,"data":"later"}';
  stored["ninefold.note.a"] = later;
  expect(shelf.get("a")).toBeUndefined();
  shelf.put("a", "now");
  openDraft(() => {}).save("draft");
  expect(stored["ninefold.note.a"]).toBe(later);
});

test("what full storage refuses is kept, and written once there is room", () => {
  full = true;
  shelf.put("a", "first");
  expect([shelf.get("a"), local.storageTrouble.value]).toEqual(["first", "full"]);
  full = false;
  shelf.put("b", "second");
  expect([Object.keys(stored).length, local.storageTrouble.value]).toEqual([2, undefined]);
});

test("a draft follows another tab that builds on its last save", () => {
  const follow = vi.fn();
  openDraft(follow).save("mine");
  otherTabSaves("mine, then theirs", JSON.parse(stored["ninefold.note.a"] ?? "").revision);
  expect(follow).toHaveBeenCalledWith("mine, then theirs");
  expect(values()).toEqual(["mine, then theirs"]);
});

test("when two tabs save at the same moment, both versions are kept", () => {
  openDraft(() => {}).save("mine");
  otherTabSaves("theirs", undefined);
  expect(values()).toEqual(["mine", "theirs"]);
});

test("a draft that slept through another tab's save does not overwrite it", () => {
  const [awake, asleep] = [openDraft(() => {}), openDraft(() => {})];
  awake.save("awake");
  asleep.save("asleep");
  expect(values()).toEqual(["asleep", "awake"]);
});

test("an import replaces nothing, and a second import adds nothing", () => {
  const draft = openDraft(() => {});
  draft.save("then");
  const file = exportSaves();
  draft.save("now");
  expect(importSaves(file).added).toHaveLength(1);
  expect(importSaves(file).added).toEqual([]);
  expect(values()).toEqual(["now", "then"]);
});

test.each([
  ["", "not a file of Ninefold saves"],
  ["[]", "not a file of Ninefold saves"],
  ['{"format":"ninefold-saves","version":1,"saves":{"note.a":7}}', "damaged"],
  ['{"format":"ninefold-saves","version":3}', "later version"],
])("the file %j is refused with the reason", (file, reason) => {
  expect(() => importSaves(file)).toThrow(reason);
  expect(local.keys()).toEqual([]);
});
