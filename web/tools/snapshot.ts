/**
 * Starts Python, imports the package and writes the interpreter's memory into the engine folder.
 * The page restores it in a tenth of the time that starting afresh takes.
 *
 * Usage: node tools/snapshot.ts ENGINE_FOLDER
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { installPackage } from "../src/engine/install.ts";
import { trampolineOf } from "../src/engine/trampoline.ts";

const engine = process.argv[2] ?? "engine";
const pyodide = await loadPyodide({ _makeSnapshot: true });
installPackage(pyodide, new Uint8Array(readFileSync(join(engine, "package.zip"))));
pyodide.runPython(`
import gc, sys
sys.dont_write_bytecode = True
import ninefold.bridge
ninefold.bridge.import_calls()
gc.collect()
gc.freeze()
`);
trampolineOf((pyodide as unknown as { _module: unknown })._module).forget();
// Not ".gz", which some hosts would unpack on the way.
writeFileSync(join(engine, "snapshot.bin"), gzipSync(pyodide.makeMemorySnapshot()));
