import { resolve } from "node:path";
import pyodide from "pyodide/package.json" with { type: "json" };
import { defineConfig, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";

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
  worker: { format: "es", rolldownOptions: { output: { assetFileNames } } },
  build: {
    outDir: "../src/ninefold/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    license: { fileName: "licences.txt" },
  },
  plugins: [
    VitePWA({
      // A new version waits until every tab has closed, so it never interrupts a game.
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*"],
        maximumFileSizeToCacheInBytes: 32 * 1024 * 1024,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: "Ninefold",
        short_name: "Ninefold",
        description: "Sudoku that gives its reasons. Works offline.",
        lang: "en-GB",
        background_color: "#f5f1e8",
        theme_color: "#f5f1e8",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
