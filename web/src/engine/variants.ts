import type { Remote } from "comlink";
import { connect } from "./connect";
import type { VariantsWorker } from "./variants.worker";
import workerUrl from "./variants.worker?worker&url";

export type { Dealt, Kind } from "./variants.worker";

let running: Promise<Remote<VariantsWorker>> | undefined;

/** The worker that deals, checks and grades variants. A classic game never starts it. */
export function variants(): Promise<Remote<VariantsWorker>> {
  running ??= connect<VariantsWorker>(workerUrl).started.catch((error) => {
    running = undefined;
    throw error;
  });
  return running;
}
