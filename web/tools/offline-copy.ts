/** Once the site is written, builds `sw.js` around a list of its files and their hashes. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { build, type Plugin } from "vite";
import { fingerprint } from "./checked-files.ts";

export const offlineCopy = (target: string[]): Plugin => ({
  name: "offline-copy",
  apply: "build",
  async writeBundle({ dir = "" }, bundle) {
    const files = readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((found) => found.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .sort()
      .map((path) => ({
        url: relative(dir, path).replaceAll(sep, "/"),
        ...fingerprint(readFileSync(path)),
      }));
    const version = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
    const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
    await build({
      configFile: false,
      logLevel: "warn",
      publicDir: false,
      define: { SITE: JSON.stringify({ version, files, entry: entry?.fileName }) },
      build: {
        target,
        outDir: dir,
        emptyOutDir: false,
        rolldownOptions: {
          input: resolve(import.meta.dirname, "../src/shell/offline.worker.ts"),
          output: { format: "iife", entryFileNames: "sw.js" },
        },
      },
    });
  },
});
