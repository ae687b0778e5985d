/**
 * Fails if the page's source uses anything that the oldest Safari lacks. The build sees to syntax.
 *
 * Usage: node tools/oldest-safari.ts
 */
import { globSync, readFileSync } from "node:fs";
import { OLDEST_SAFARI } from "./browsers.ts";
import { namesDefinedIn, tooNewInScript, tooNewInStyles } from "./too-new.ts";

/** What the build rewrites for older browsers, and refinements that the page does well without. */
const HARMLESS = /^(light-dark|cursor|resize|scrollbar-|text-wrap|overflow-anchor|autofocus)/;

const sources = globSync("src/**/*.{ts,tsx,css}")
  .filter((name) => !name.endsWith(".test.ts"))
  .map((name) => ({ name, text: readFileSync(name, "utf8"), isStyle: name.endsWith(".css") }));
const ownNames = new Set(
  sources.flatMap(({ name, text, isStyle }) => (isStyle ? [] : namesDefinedIn(name, text))),
);

for (const { name, text, isStyle } of sources) {
  const uses = isStyle ? tooNewInStyles(text) : tooNewInScript(name, text, ownNames);
  for (const { feature, at } of uses.filter(({ feature }) => !HARMLESS.test(feature))) {
    const line = text.slice(0, at).split("\n").length;
    console.error(`${name}:${line}: Safari ${OLDEST_SAFARI} lacks ${feature}`);
    process.exitCode = 1;
  }
}
