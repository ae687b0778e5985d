import { onDemand } from "./connect";
import type { VariantsWorker } from "./variants.worker";
import workerUrl from "./variants.worker?worker&url";

export type { Dealt, Kind } from "./variants.worker";

/** The worker that deals, checks and grades variants. A classic game never starts it. */
export const variants = onDemand<VariantsWorker>(workerUrl);
