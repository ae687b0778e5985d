/**
 * The second tap of a double tap must not land on a control that the first brought under the finger.
 * For a moment after each tap, any such control lets pointers pass through it.
 */
const CONTROLS = "button, a, label, [role=gridcell]";
const DOUBLE_TAP_MS = 450;

/** How far a finger strays between two taps, in pixels. */
const WOBBLE = 12;

interface Tap {
  control: Element;
  words: string | null;
  points: [x: number, y: number][];
  /** Timed by the document's animations, as the guard is. */
  timer: Animation;
}

let last: Tap | undefined;

/** Whether a tap now would be the second of a double tap. */
export const justTapped = () => last?.timer.playState === "running";

export function guardAgainstSecondTaps(): void {
  const changes = new MutationObserver(shieldNewcomers);

  function remember(event: MouseEvent): void {
    const control = (event.target as Element).closest?.(CONTROLS);
    if (!control || (event.type === "click" && !event.detail)) return;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const within = (value: number, low: number, high: number) =>
      Math.min(Math.max(value, low + 2), high - 2);
    const points = [-WOBBLE, 0, WOBBLE].flatMap((across) =>
      [-WOBBLE, 0, WOBBLE].map((down): [number, number] => [
        within(event.clientX + across, left, right),
        within(event.clientY + down, top, bottom),
      ]),
    );
    last?.timer.cancel();
    last = {
      control,
      words: control.textContent,
      points,
      timer: document.body.animate(null, DOUBLE_TAP_MS),
    };
    last.timer.onfinish = () => changes.disconnect();
    changes.observe(document.body, { childList: true, characterData: true, subtree: true });
  }

  addEventListener("pointerdown", remember, { capture: true });
  addEventListener("click", remember, { capture: true });
}

function shieldNewcomers(): void {
  if (!last || !justTapped()) return;
  const { control, words, points, timer } = last;
  const unchanged = (found: Element) =>
    found === control && (found.matches("[role=gridcell]") || found.textContent === words);
  for (const [x, y] of points) {
    const found = document.elementFromPoint(x, y)?.closest(CONTROLS);
    if (!found || unchanged(found)) continue;
    found.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS - Number(timer.currentTime));
  }
}
