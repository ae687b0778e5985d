import { type Remote, wrap } from "comlink";
import { refresh, STALL_MS } from "./download";
import { failAfter } from "./timeout";

interface Starting {
  start(): Promise<void>;
}

export interface Connection<Calls> {
  /** Rejects, and ends the worker, if its script or its `start` fails or never arrives. */
  started: Promise<Remote<Calls>>;
  end(): void;
}

/** Starts the worker whose script is at `url`, as `import url from "./name?worker&url"` gives. */
export function connect<Calls extends Starting>(url: string): Connection<Calls> {
  let worker: Worker | undefined;
  let ended = false;
  const end = () => {
    ended = true;
    worker?.terminate();
  };
  const load = async () => {
    worker?.terminate();
    if (ended) throw new Error("the worker was ended");
    worker = new Worker(url, { type: "module" });
    const remote = wrap<Calls>(worker);
    const { start } = remote as Remote<Starting>;
    const failed = failure(worker);
    // The worker can tell the name of its `start` as soon as its script has run.
    await Promise.race([start.name, failed, failAfter(2 * STALL_MS)]);
    return { remote, start, failed };
  };
  const loadAndStart = async () => {
    const { remote, start, failed } = await load().catch(() => refresh(url).then(load));
    await Promise.race([start(), failed]);
    return remote;
  };
  const started = loadAndStart();
  started.catch(end);
  return { started, end };
}

const failure = (worker: Worker) =>
  new Promise<never>((_, reject) =>
    worker.addEventListener("error", () => reject(new Error("a worker could not load"))),
  );

/** Starts a worker at the first call. If it failed to start, the next call tries again. */
export function onDemand<Calls extends Starting>(url: string): () => Promise<Remote<Calls>> {
  let running: Promise<Remote<Calls>> | undefined;
  return () => {
    running ??= connect<Calls>(url).started.catch((error) => {
      running = undefined;
      throw error;
    });
    return running;
  };
}
