import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import type { Point } from "./recognise";

interface Props {
  image: ImageBitmap;
  /** Where the corners were last put, clockwise from the top left. */
  start?: readonly Point[];
  onDone: (corners: readonly Point[]) => void;
}

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The whole picture, with four handles to drag onto the grid's corners. */
export function Corners({ image, start, onDone }: Props) {
  const { width, height } = image;
  const [corners, setCorners] = useState(start ?? inset(width, height));
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.drawImage(image, 0, 0), [image]);

  function move(corner: number, x: number, y: number) {
    const within = (value: number, most: number) => Math.max(0, Math.min(value, most));
    setCorners((now) => now.with(corner, [within(x, width), within(y, height)]));
  }

  function drag(corner: number, event: PointerEvent & { currentTarget: HTMLElement }) {
    const box = canvas.current?.getBoundingClientRect();
    if (!box || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const scale = width / box.width;
    move(corner, (event.clientX - box.left) * scale, (event.clientY - box.top) * scale);
  }

  function nudge(corner: number, [x, y]: Point, event: KeyboardEvent) {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const step = Math.max(width, height) / (event.shiftKey ? 20 : 150);
    move(corner, x + way[0] * step, y + way[1] * step);
  }

  return (
    <>
      <div class="photo-corners" style={{ "--shape": width / height }}>
        <canvas ref={canvas} role="img" aria-label="Your picture" width={width} height={height} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <polygon points={corners.join(" ")} />
        </svg>
        {corners.map(([x, y], corner) => (
          <button
            type="button"
            key={NAMES[corner]}
            aria-label={`${NAMES[corner]} corner`}
            title="Drag, or use the arrow keys"
            style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => drag(corner, event)}
            onKeyDown={(event) => nudge(corner, [x, y], event)}
          />
        ))}
      </div>
      <div class="photo-summary">
        <p>Drag the four rings onto the grid’s corners.</p>
        <Button look="primary" onClick={() => onDone(corners)}>
          Read
        </Button>
      </div>
    </>
  );
}

function inset(width: number, height: number): readonly Point[] {
  const reach = 0.38 * Math.min(width, height);
  const [left, right] = [width / 2 - reach, width / 2 + reach];
  const [top, bottom] = [height / 2 - reach, height / 2 + reach];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}
