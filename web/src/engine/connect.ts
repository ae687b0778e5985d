import { type Remote, wrap } from "comlink";

/** Waits for a worker's `start`. If its script or its start fails, ends it and rejects. */
export async function connect<Calls extends { start(): Promise<void> }>(
  worker: Worker,
): Promise<Remote<Calls>> {
  const remote = wrap<Calls>(worker);
  try {
    await new Promise((resolve, reject) => {
      worker.addEventListener("error", () => reject(new Error("a worker could not load")));
      (remote as Remote<{ start(): Promise<void> }>).start().then(resolve, reject);
    });
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return remote;
}
