/** Writes `licences.txt`: our licence, those of the folder `licences`, and the package's credits. */
import { globSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";

const ROOT = resolve(import.meta.dirname, "../..");
const PARTS = ["LICENSE", "licences/*.txt", "src/ninefold/*/credits.txt"];

export const licences = (): Plugin => ({
  name: "licences",
  generateBundle() {
    const texts = PARTS.flatMap((pattern) => globSync(pattern, { cwd: ROOT }).sort()).map((name) =>
      readFileSync(resolve(ROOT, name), "utf8"),
    );
    // The byte order mark names the encoding, which not every host does for plain text.
    const heading = "\ufeffNinefold, and all that comes with it\n\n";
    const source = heading + texts.join(`\n${"=".repeat(100)}\n\n`);
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
});
