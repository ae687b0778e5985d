/** The page's way to the Python package. `python("hints.hint", …)` runs bridge/hints.py's `hint`. */
import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import { type Connection, connect } from "./connect";
import type { PythonWorker } from "./python.worker";
import workerUrl from "./python.worker?worker&url";

/** Python's well-formed no, with its reason. */
export class Refusal extends Error {}

export const pythonState = signal<"idle" | "loading" | "ready" | "failed">("idle");

let shared: Connection<PythonWorker> | undefined;

/** Starts Python if it is not running; after a failure, this tries again. */
export function startPython(): Promise<Remote<PythonWorker>> {
  if (!shared) {
    pythonState.value = "loading";
    shared = connect<PythonWorker>(workerUrl);
    shared.started.then(() => (pythonState.value = "ready"), discardShared);
  }
  return shared.started;
}

function discardShared(): void {
  shared?.end();
  shared = undefined;
  pythonState.value = "failed";
}

/**
 * Calls a bridge function with keyword arguments, after any attached bytes. Rejects with a
 * `Refusal`, or any other error.
 */
export async function python<Result>(
  name: string,
  request: object = {},
  attached?: Blob,
): Promise<Result> {
  return ask<Result>(await startPython(), name, request, attached).catch((error) => {
    // An exception leaves Python usable. Anything else, such as running out of memory, does not.
    if (!(error instanceof Refusal) && error.name !== "PythonError") discardShared();
    throw error;
  });
}

/** As `python`, in a worker of its own: for long work, which must not hold up hints. */
export async function pythonAside<Result>(
  name: string,
  request: object,
  abort: AbortSignal,
): Promise<Result> {
  abort.throwIfAborted();
  const { started, end } = connect<PythonWorker>(workerUrl);
  const aborted = new Promise<never>((_, reject) =>
    abort.addEventListener("abort", () => reject(abort.reason)),
  );
  const answered = started.then((it) => ask<Result>(it, name, request));
  return Promise.race([answered, aborted]).finally(end);
}

async function ask<Result>(
  worker: Remote<PythonWorker>,
  name: string,
  request: object,
  attached?: Blob,
) {
  const reply = JSON.parse(await worker.answer(name, JSON.stringify(request), attached));
  if ("refusal" in reply) throw new Refusal(reply.refusal);
  return reply.result as Result;
}
