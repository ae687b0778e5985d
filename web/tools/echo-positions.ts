/**
 * Lets Python's tests talk to the page's own reader and writer of positions. For each line of input,
 * a link or a text form, prints what the page reads in it and what it writes back, as JSON.
 *
 * Usage: node tools/echo-positions.ts ENGINE_FOLDER
 */

import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { runnerImport } from "vite";

const { module: links } = await runnerImport<typeof import("../src/game/state/links")>(
  resolve("src/game/state/links.ts"),
  { resolve: { alias: { "@engine": resolve(process.argv[2] ?? "engine") } } },
);

function echo(text: string) {
  const position = links.readOurs(text);
  if (!position) return { refusal: "it is not one of ours" };
  const { layout, cells, daily = null } = position;
  return {
    cells,
    daily,
    groups: layout.groups.map(({ name, cells }) => [name, cells]),
    ids: layout.units.map(({ id }) => id),
    peers: layout.cells.map(layout.peersOf),
    fragment: links.writeFragment(position),
    text: links.writeText(position),
  };
}

for await (const line of createInterface(process.stdin)) {
  try {
    console.log(JSON.stringify(echo(line)));
  } catch (error) {
    console.log(JSON.stringify({ refusal: (error as Error).message }));
  }
}
