/** Installs the service worker that keeps a copy of the whole site, and reports on it. */
import { signal } from "@preact/signals";
import { announce } from "./notices";

export const offlineState = signal<"online-only" | "ready" | "update-waiting">("online-only");

export async function keepForOffline(): Promise<void> {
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
