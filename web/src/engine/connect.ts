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
  const worker = new Worker(url, { type: "module" });
  const remote = wrap<Calls>(worker);
  const start = async () => {
    await loaded(worker, remote).catch((error) => {
      refresh(url);
      throw error;
    });
    await Promise.race([(remote as Remote<Starting>).start(), failure(worker)]);
  };
  const started = start().then(() => remote);
  started.catch(() => worker.terminate());
  return { started, end: () => worker.terminate() };
}

/** Asks the worker for the name of its `start`, which it can tell as soon as its script has run. */
function loaded(worker: Worker, remote: unknown): Promise<unknown> {
  const answered = (remote as { start: { name: Promise<string> } }).start.name;
  return Promise.race([answered, failure(worker), failAfter(3 * STALL_MS)]);
}

const failure = (worker: Worker) =>
  new Promise<never>((_, reject) =>
    worker.addEventListener("error", () => reject(new Error("a worker could not load"))),
  );
