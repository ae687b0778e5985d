import type { Remote } from "comlink";
import { connect } from "./connect";
import type { KernelWorker } from "./kernel.worker";
import workerUrl from "./kernel.worker?worker&url";

let running: Promise<Remote<KernelWorker>> | undefined;

/** The worker that deals, checks and grades. If it failed to start, the next call tries again. */
export function kernel(): Promise<Remote<KernelWorker>> {
  running ??= connect<KernelWorker>(workerUrl).started.catch((error) => {
    running = undefined;
    throw error;
  });
  return running;
}
