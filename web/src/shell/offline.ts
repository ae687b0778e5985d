/** What loads behind the first view: Python, then a service worker's copy of the whole site. */
import { signal } from "@preact/signals";
import { pythonState, startPython } from "../engine/python";
import { announce } from "./notices";

export const offlineState = signal<"online-only" | "ready" | "update-waiting">("online-only");

/** Long enough for the first view to be drawn undisturbed. A call to Python does not wait for it. */
const HEAD_START_MS = 300;

export function loadTheRest(): void {
  setTimeout(() => pythonState.value === "idle" && startPython(), HEAD_START_MS);
}

// Python comes first, so that the copy is made from the browser's cache, not downloaded again.
pythonState.subscribe((state) => {
  if (state === "ready" || state === "failed") keepForOffline();
});

async function keepForOffline(): Promise<void> {
  // Plain HTTP away from loopback, and some private windows, have no service workers.
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  if (!registration) return;
  const report = () => {
    if (registration.active?.state !== "activated") return;
    offlineState.value = registration.waiting ? "update-waiting" : "ready";
  };
  const follow = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener("statechange", report);
    }
  };
  registration.addEventListener("updatefound", follow);
  follow();
  report();
  if (offlineState.value !== "online-only") return;
  await navigator.serviceWorker.ready;
  announce("Ninefold is ready to work offline.");
}
