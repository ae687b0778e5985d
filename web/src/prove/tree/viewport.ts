/** Panning and zooming. The browser does the scrolling, so it is as smooth as any page's. */
import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../board/measures";

/** Below `legible`, nodes are too small to read, and the tree is drawn as an outline. */
export const ZOOMS = { legible: 0.3, most: 1.6, step: 1.3 };

/** The part of the drawing that is kept in the page grows by tiles, so most frames draw nothing. */
const TILE = 150;

/** A pointer that has moved this far is dragging the sheet, not pressing a node. */
const DRAG_START = 5;

const FIT_MARGIN = 28;

export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Viewport {
  /** What is in sight or nearly so, in the drawing's own units. */
  region: Signal<Region>;
  zoom: Signal<number>;
  zoomBy: (factor: number, about?: Point) => void;
  /** Keeps the whole drawing in sight, until the next zoom. */
  fit: () => void;
  /** Scrolls to leave room round a point of the drawing, or to centre one that is out of sight. */
  reveal: (point: Point, room: Point) => void;
}

/** The `frame` scrolls. Its only child is the sheet, which CSS scales by `--zoom`. */
export function useViewport(frame: RefObject<HTMLElement | null>): Viewport {
  const region = useSignal<Region>({ left: 0, top: 0, right: 0, bottom: 0 });
  const zoom = useSignal(1);
  const isFitted = useRef(false);
  const outer = () => frame.current as HTMLElement;
  const sheetBox = () => (outer().firstElementChild as Element).getBoundingClientRect();

  function measure() {
    const [box, sheet] = [outer().getBoundingClientRect(), sheetBox()];
    const tile = (distance: number, more: number) =>
      ((Math.floor(distance / TILE) + more) * TILE) / zoom.value;
    const next = {
      left: tile(box.left - sheet.left, -1),
      top: tile(box.top - sheet.top, -1),
      right: tile(box.right - sheet.left, 2),
      bottom: tile(box.bottom - sheet.top, 2),
    };
    if (String(Object.values(next)) !== String(Object.values(region.value))) region.value = next;
  }

  /** The zoom at which the drawing just fills the frame. */
  function fitting(): number {
    const [box, sheet] = [outer().getBoundingClientRect(), sheetBox()];
    return (
      zoom.value *
      Math.min((box.width - FIT_MARGIN) / sheet.width, (box.height - FIT_MARGIN) / sheet.height)
    );
  }

  function fit() {
    const factor = Math.min(1, fitting()) / zoom.value;
    if (Math.abs(factor - 1) > 0.01) zoomBy(factor);
    isFitted.current = true;
  }

  function zoomBy(factor: number, about?: Point) {
    const [box, before] = [outer().getBoundingClientRect(), sheetBox()];
    const { x, y } = about ?? { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    isFitted.current = false;
    const least = Math.min(ZOOMS.legible, fitting());
    const next = Math.min(ZOOMS.most, Math.max(least, zoom.value * factor));
    const growth = next / zoom.value;
    zoom.value = next;
    outer().style.setProperty("--zoom", String(next));
    const after = sheetBox();
    outer().scrollBy(
      after.left + (x - before.left) * growth - x,
      after.top + (y - before.top) * growth - y,
    );
    measure();
  }

  function reveal(point: Point, room: Point) {
    const [box, sheet] = [outer().getBoundingClientRect(), sheetBox()];
    const shortfall = (at: number, size: number, wanted: number) => {
      if (at < 0 || at > size) return at - size / 2;
      const margin = Math.min(wanted * zoom.value, size / 2);
      return at - Math.min(size - margin, Math.max(margin, at));
    };
    outer().scrollBy(
      shortfall(sheet.left - box.left + point.x * zoom.value, outer().clientWidth, room.x),
      shortfall(sheet.top - box.top + point.y * zoom.value, outer().clientHeight, room.y),
    );
    measure();
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    const resizing = new ResizeObserver(() => {
      // Zooming resizes the sheet, which an observer of sizes may not do before the next frame.
      if (isFitted.current) requestAnimationFrame(() => frame.current && isFitted.current && fit());
      measure();
    });
    resizing.observe(outer());
    resizing.observe(outer().firstElementChild as Element);
    outer().addEventListener("scroll", measure, { passive: true, signal: listening.signal });
    panByDragging(outer(), listening.signal);
    zoomByGestures(outer(), zoomBy, listening.signal);
    return () => {
      listening.abort();
      resizing.disconnect();
    };
  }, []);

  return { region, zoom, zoomBy, fit, reveal };
}

function panByDragging(frame: HTMLElement, signal: AbortSignal): void {
  let grip: Point | undefined;
  const onDown = (event: PointerEvent) => {
    const onScrollbar =
      event.target === frame &&
      (event.offsetX >= frame.clientWidth || event.offsetY >= frame.clientHeight);
    const grips = event.pointerType === "mouse" && !onScrollbar;
    grip = grips ? { x: event.x + frame.scrollLeft, y: event.y + frame.scrollTop } : undefined;
  };
  const onMove = (event: PointerEvent) => {
    if (event.buttons !== 1) grip = undefined;
    if (!grip) return;
    const [left, top] = [grip.x - event.x, grip.y - event.y];
    const moved = Math.hypot(left - frame.scrollLeft, top - frame.scrollTop);
    // Once the frame holds the pointer, the click that ends the drag reaches no node.
    if (moved > DRAG_START) frame.setPointerCapture(event.pointerId);
    if (frame.hasPointerCapture(event.pointerId)) frame.scrollTo(left, top);
  };
  frame.addEventListener("pointerdown", onDown, { signal });
  frame.addEventListener("pointermove", onMove, { signal });
}

function zoomByGestures(frame: HTMLElement, zoomBy: Viewport["zoomBy"], signal: AbortSignal): void {
  let spread = 0;
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return; // A touchpad's pinch also comes with Ctrl.
    event.preventDefault();
    zoomBy(Math.exp(Math.max(-25, Math.min(25, -event.deltaY)) / 100), event);
  };
  const onTouch = (event: TouchEvent) => {
    const [a, b] = event.touches;
    const now = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    if (a && b && event.cancelable) event.preventDefault();
    if (a && b && spread && event.type === "touchmove") {
      zoomBy(now / spread, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
    }
    spread = now;
  };
  frame.addEventListener("wheel", onWheel, { passive: false, signal });
  frame.addEventListener("touchstart", onTouch, { passive: false, signal });
  frame.addEventListener("touchmove", onTouch, { passive: false, signal });
}
