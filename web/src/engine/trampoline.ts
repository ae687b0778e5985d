/**
 * Python calls C functions through a trampoline, and keeps that function's index in its memory.
 * The index differs between engines, so a snapshot must not carry Node's into a browser. With 0
 * there, Python uses a trampoline in JavaScript that works everywhere.
 */
import type { PyodideAPI } from "pyodide";

interface Runtime {
  HEAP32: Int32Array;
  __PyRuntime: number;
  __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
}

export function forgetTrampoline(pyodide: PyodideAPI): void {
  const runtime = (pyodide as unknown as { _module: Runtime })._module;
  const offset = runtime.HEAP32[runtime.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  if (!offset) throw new Error("this Pyodide keeps its trampoline somewhere else");
  runtime.HEAP32[(runtime.__PyRuntime + offset) / 4] = 0;
}
