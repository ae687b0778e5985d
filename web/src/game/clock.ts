/** The game's clock. It counts only the time in which the board can be seen and played. */
import { batch, computed, signal } from "@preact/signals";
import { thisTab } from "../storage/local";
import { dialogsOpen } from "../ui/Dialog";

const pausedBeforeReload = thisTab.get("paused") === "yes";

export const paused = signal(false);
paused.subscribe((on) => thisTab.set("paused", on ? "yes" : "no"));

/** Opens this tab's game again, without a moment in which it shows or runs if it was paused. */
export function pauseAsBeforeReload(open: () => void): void {
  batch(() => {
    open();
    paused.value = pausedBeforeReload;
  });
}

const printing = signal(false);
addEventListener("beforeprint", () => (printing.value = true));
addEventListener("afterprint", () => (printing.value = false));
matchMedia("print").addEventListener("change", ({ matches }) => (printing.value = matches));

/** A pause hides the puzzle on the screen, but not on paper. */
export const curtained = computed(() => paused.value && !printing.value);

const hidden = () => document.hidden || document.visibilityState === "hidden";
const pageHidden = signal(hidden());
document.addEventListener("visibilitychange", () => (pageHidden.value = hidden()));

/** Whether the player is at the board and has not paused. */
export const attending = computed(() => !paused.value && !pageHidden.value && !dialogsOpen.value);

/** Milliseconds, brought up to date each time that the second changes. */
export const clockShows = signal(0);

let banked = 0;
let since: number | undefined;

export function readClock(): number {
  return Math.round(banked + (since === undefined ? 0 : performance.now() - since));
}

export function setClock(ms: number): void {
  banked = ms;
  if (since !== undefined) since = performance.now();
  clockShows.value = ms;
}

/** Runs the clock until the returned function is called. */
export function runClock(): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const tick = () => {
    clockShows.value = readClock();
    timer = setTimeout(tick, 1000 - (readClock() % 1000));
  };
  since = performance.now();
  tick();
  return () => {
    clearTimeout(timer);
    const reading = readClock();
    since = undefined;
    setClock(reading);
  };
}
