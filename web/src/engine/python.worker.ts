/** Runs the Python package, restored from the snapshot that tools/snapshot.ts took. */
import packageUrl from "@engine/package.zip?url";
import snapshotUrl from "@engine/snapshot.bin?url";
import { expose } from "comlink";
import type { Lockfile, loadPyodide } from "pyodide";
import runtimeUrl from "pyodide/pyodide.asm.mjs?url";
import interpreterUrl from "pyodide/pyodide.asm.wasm?url";
import loaderUrl from "pyodide/pyodide.mjs?url";
import { info } from "pyodide/pyodide-lock.json";
import libraryUrl from "pyodide/python_stdlib.zip?url";
import { download } from "./download";
import { installPackage } from "./install";

export type PythonWorker = typeof calls;

/** Restoring takes under a second. When it fails, Pyodide may only log that, and never settle. */
const RESTORE_LIMIT_MS = 60_000;

let answer: (name: string, request: string) => string;

const calls = {
  async start(): Promise<void> {
    const [loader, runtime, zip, snapshot] = await Promise.all([
      import(/* @vite-ignore */ loaderUrl) as Promise<{ loadPyodide: typeof loadPyodide }>,
      import(/* @vite-ignore */ runtimeUrl),
      download(packageUrl).then(bytes),
      download(snapshotUrl).then(gunzip).then(bytes),
      // Pyodide takes these two from the cache. Fetching them here makes a failure show at once.
      download(interpreterUrl).then(bytes),
      download(libraryUrl).then(bytes),
    ]);
    const folder = new URL(".", interpreterUrl).href;
    const restoring = loader.loadPyodide({
      indexURL: folder,
      packageBaseUrl: folder,
      lockFileContents: { info, packages: {} } as Lockfile,
      createPyodideModule: runtime.default,
      _loadSnapshot: snapshot,
    });
    const pyodide = await Promise.race([restoring, failAfter(RESTORE_LIMIT_MS)]);
    installPackage(pyodide, zip);
    answer = pyodide.runPython("import random; random.seed(); ninefold.bridge.answer");
  },

  answer: (name: string, request: string): string => answer(name, request),
};

const bytes = async (response: Response) => new Uint8Array(await response.arrayBuffer());

const gunzip = (response: Response) =>
  new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));

const failAfter = (ms: number) =>
  new Promise<never>((_, reject) => setTimeout(reject, ms, new Error("Python did not start")));

expose(calls);
