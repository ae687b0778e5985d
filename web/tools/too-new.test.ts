import { expect, test } from "vitest";
import { namesDefinedIn, tooNewInScript, tooNewInStyles } from "./too-new.ts";

const inScript = (text: string) =>
  tooNewInScript("a.tsx", text, new Set(namesDefinedIn("a.tsx", text))).map((use) => use.feature);

test.each([
  ["Map.groupBy(a, b)", "Map.groupBy"],
  ["Promise.withResolvers()", "Promise.withResolvers"],
  ["AbortSignal.any([a, b])", "AbortSignal.any"],
  ["a.isSubsetOf(b)", ".isSubsetOf()"],
  ["menu.showPopover()", ".showPopover()"],
  ["navigator.vibrate(5)", "navigator.vibrate"],
  ["requestIdleCallback(a)", "requestIdleCallback"],
  ["new CloseWatcher()", "CloseWatcher"],
  ["<p popover />", "popover"],
])("%s is too new", (text, feature) => expect(inScript(text)).toContain(feature));

test.each([
  "a.toSorted().at(-1); Object.hasOwn(a, b); new DecompressionStream('gzip')",
  "navigator.vibrate?.(5)",
  "const sets = { union() {} }; sets.union()",
])("%s passes", (text) => expect(inScript(text)).toEqual([]));

test.each([
  ["a { text-decoration: underline 2px; }", ["text-decoration with several values"]],
  ["a { field-sizing: content; }", ["field-sizing", "field-sizing: content"]],
  ["a:popover-open { width: calc-size(auto, size); }", ["calc-size()", ":popover-open"]],
  ["@starting-style { a { top: 0; } }", ["@starting-style"]],
  ["a:has(b) { user-select: none; text-decoration: underline; /* zoom: @scope; */ }", []],
])("%s uses %j", (text, features) => {
  expect(tooNewInStyles(text).map((use) => use.feature)).toEqual(features);
});
