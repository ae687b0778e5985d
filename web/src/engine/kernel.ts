import { onDemand } from "./connect";
import type { KernelWorker } from "./kernel.worker";
import workerUrl from "./kernel.worker?worker&url";

/** The worker that deals, checks and grades. */
export const kernel = onDemand<KernelWorker>(workerUrl);
