/** Runs the Python package, restored from the snapshot that tools/snapshot.ts took if it can be. */
import packageFile from "@engine/package.zip?checked";
import snapshotFile from "@engine/snapshot.bin?checked";
import { expose } from "comlink";
import type { Lockfile, loadPyodide } from "pyodide";
import runtimeFile from "pyodide/pyodide.asm.mjs?checked";
import interpreterFile from "pyodide/pyodide.asm.wasm?checked";
import loaderFile from "pyodide/pyodide.mjs?checked";
import { info } from "pyodide/pyodide-lock.json";
import libraryFile from "pyodide/python_stdlib.zip?checked";
import { download } from "./download";
import { installPackage } from "./install";
import { failAfter } from "./timeout";
import { trampolineOf } from "./trampoline";

export type PythonWorker = typeof calls;

type Answer = (name: string, request: string, attached?: Uint8Array) => string;

/** When a start fails, Pyodide may only log that, and never settle. */
const RESTORE_LIMIT_MS = 60_000;
const START_LIMIT_MS = 120_000;

/** Loading the kernel here shows at once whether a restored Python really works. */
const WARM_UP = `
import random, ninefold.bridge, ninefold.kernel
random.seed()
ninefold.kernel.vector_path()
ninefold.bridge.answer
`;

let answer: Answer;

const calls = {
  async start(): Promise<void> {
    // Pyodide takes its four files from the browser's cache, where this leaves checked copies.
    const needed = [loaderFile, runtimeFile, interpreterFile, libraryFile].map(download);
    const snapshot = download(snapshotFile).then(gunzip);
    snapshot.catch(() => undefined); // It is awaited below, unless something else fails first.
    const [zip] = await Promise.all([download(packageFile), ...needed]);
    try {
      answer = await Promise.race([boot(zip, await snapshot), failAfter(RESTORE_LIMIT_MS)]);
    } catch (error) {
      console.warn("Python starts without its snapshot:", error);
      answer = await Promise.race([boot(zip), failAfter(START_LIMIT_MS)]);
    }
  },

  async answer(name: string, request: string, attached?: Blob): Promise<string> {
    if (!attached) return answer(name, request);
    return answer(name, request, new Uint8Array(await attached.arrayBuffer()));
  },
};

async function boot(zip: Uint8Array, snapshot?: Uint8Array): Promise<Answer> {
  const [loader, runtime] = await Promise.all([
    import(/* @vite-ignore */ loaderFile.url) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(/* @vite-ignore */ runtimeFile.url),
  ]);
  const folder = new URL(".", interpreterFile.url).href;
  let trampoline: ReturnType<typeof trampolineOf> | undefined;
  const pyodide = await loader.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    lockFileContents: { info, packages: {} } as Lockfile,
    async createPyodideModule(settings) {
      const module = await runtime.default(settings);
      if (snapshot) trampoline = trampolineOf(module);
      return module;
    },
    _loadSnapshot: snapshot,
  });
  trampoline?.putBack();
  installPackage(pyodide, zip);
  return pyodide.runPython(WARM_UP);
}

async function gunzip(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

expose(calls);
