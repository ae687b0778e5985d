import { resolve } from "node:path";
import pyodide from "pyodide/package.json" with { type: "json" };
import { defineConfig, type Rolldown } from "vite";
import { TARGET } from "./tools/browsers.ts";
import { checkedFiles } from "./tools/checked-files.ts";
import { licences } from "./tools/licences.ts";
import { offlineCopy } from "./tools/offline-copy.ts";

// buildtools/site.py fills this folder with the kernel, the package and Python's snapshot.
const engine = process.env.NINEFOLD_ENGINE ?? resolve(import.meta.dirname, "engine");

/** Pyodide finds its files by name, so they keep theirs, in a folder named for its version. */
const assetFileNames = ({ names }: Rolldown.PreRenderedAsset) =>
  /^(pyodide\.|python_stdlib)/.test(names[0] ?? "")
    ? `assets/pyodide-${pyodide.version}/[name][extname]`
    : "assets/[name]-[hash][extname]";

export default defineConfig({
  base: "./",
  resolve: { alias: { "@engine": engine } },
  worker: {
    format: "es",
    plugins: () => [checkedFiles()],
    rolldownOptions: { output: { assetFileNames } },
  },
  build: {
    outDir: "../src/ninefold/site",
    target: TARGET,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { pluginTimings: false } },
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
  },
  plugins: [checkedFiles(), licences(), offlineCopy(TARGET)],
});
