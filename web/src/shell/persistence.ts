/** Asking the browser to keep the saves, and telling an iPhone's owner what Safari needs. */
import { read, write } from "../storage/local";
import { notify } from "./notices";

/** A visitor who only looks is asked nothing. Firefox puts the request to them as a question. */
const SETTLING_IN_MS = 20_000;
const ADVISED = "home-screen-advice";

export const HOME_SCREEN_ADVICE =
  "Safari erases a site’s saves after a week without a visit. To keep yours, tap Share, then Add to Home Screen. The icon starts with no saves, so export them here and import them there.";

let waiting = false;

export function keepSaves(): void {
  if (waiting) return;
  waiting = true;
  const used = new Promise((resolve) => {
    for (const type of ["click", "keydown"]) addEventListener(type, resolve, { once: true });
  });
  used.then(() => setTimeout(askToKeep, SETTLING_IN_MS));
}

/** Whether this is a browser's tab on an iPhone or iPad, and not the icon on its home screen. */
export function mayLoseSaves(): boolean {
  const { standalone, userAgent, maxTouchPoints } = navigator as Navigator & {
    standalone?: boolean;
  };
  // An iPad calls itself a Macintosh.
  const isApple =
    /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return isApple && !standalone;
}

async function askToKeep(): Promise<void> {
  const kept = await navigator.storage?.persist?.().catch(() => false);
  if (kept || !mayLoseSaves() || read(ADVISED)) return;
  write(ADVISED, "1");
  notify("keeping", "To keep your games, use Add to Home Screen. Settings says how.");
}
