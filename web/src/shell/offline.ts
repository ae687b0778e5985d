/** What loads behind the first view: Python, then a service worker's copy of the whole site. */
import { signal } from "@preact/signals";
import { pythonState, startPython } from "../engine/python";
import { failAfter } from "../engine/timeout";
import { announce } from "./notices";
import { keepSaves } from "./persistence";

/** Anything but "online-only" means that every file of the copy was checked on this visit. */
export const offlineState = signal<"online-only" | "ready" | "update-waiting">("online-only");

/** Long enough for the first view to be drawn undisturbed. A call to Python does not wait for it. */
const HEAD_START_MS = 300;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 600_000;
const CHECK_LIMIT_MS = 300_000;

let working = false;
let retry: ReturnType<typeof setTimeout> | undefined;
let pause = FIRST_RETRY_MS;

export function loadTheRest(): void {
  setTimeout(() => pythonState.value === "idle" && startPython(), HEAD_START_MS);
  keepSaves();
}

// Python comes first, so that the copy is made from the browser's cache, not downloaded again.
pythonState.subscribe((state) => {
  if (state === "ready" || state === "failed") keepForOffline();
});
addEventListener("online", () => retry && keepForOffline());

/** Makes or mends the copy, and keeps trying, ever less often, until it is whole. */
async function keepForOffline(): Promise<void> {
  // Plain HTTP away from loopback, and some private windows, have no service workers.
  if (working || !navigator.serviceWorker) return;
  working = true;
  clearTimeout(retry);
  retry = undefined;
  try {
    await makeCopy();
  } catch {
    offlineState.value = "online-only";
    retry = setTimeout(keepForOffline, pause);
    pause = Math.min(2 * pause, LAST_RETRY_MS);
  } finally {
    working = false;
  }
}

async function makeCopy(): Promise<void> {
  const { serviceWorker } = navigator;
  // Registering again would need the network, and only the first visit does.
  const known = await serviceWorker.getRegistration();
  const isOurs = known?.active && known.scope === new URL(".", location.href).href;
  const registration = isOurs ? known : await serviceWorker.register("sw.js");
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  if (!worker || (await settled(worker)) !== "activated" || !(await isWhole(worker))) {
    throw new Error("the offline copy is not whole");
  }
  if (!isOurs) announce("Ninefold is ready to work offline.");
  const report = () => (offlineState.value = registration.waiting ? "update-waiting" : "ready");
  const follow = () => registration.installing?.addEventListener("statechange", report);
  registration.onupdatefound = follow;
  follow();
  report();
}

/** Waits until the worker is in charge, or has failed to install. */
async function settled(worker: ServiceWorker): Promise<ServiceWorkerState> {
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker.state;
}

function isWhole(worker: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise<boolean>((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  worker.postMessage("check", [port2]);
  return Promise.race([answer, failAfter(CHECK_LIMIT_MS)]);
}
