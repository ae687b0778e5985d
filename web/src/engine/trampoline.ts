/**
 * Python calls C functions through a trampoline, and keeps that function's index in its memory.
 * The index differs between engines, so a snapshot must not carry Node's into a browser. It holds 0,
 * which means a trampoline in JavaScript. That works everywhere, but makes hints a sixth slower, so
 * once the snapshot is restored the browser's own index is put back.
 */

/** The part of Pyodide's Emscripten module that is needed here. */
interface Runtime {
  HEAP32: Int32Array;
  __PyRuntime: number;
  __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
}

/** Notes the index that a runtime has now, and gives ways to change it. */
export function trampolineOf(module: unknown) {
  const runtime = module as Runtime;
  const offset = runtime.HEAP32[runtime.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  if (!offset) throw new Error("this Pyodide keeps its trampoline somewhere else");
  const word = (runtime.__PyRuntime + offset) / 4;
  const own = runtime.HEAP32[word] ?? 0;
  return {
    forget() {
      runtime.HEAP32[word] = 0;
    },
    putBack() {
      runtime.HEAP32[word] = own;
    },
  };
}
