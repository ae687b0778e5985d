import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "./recognise";

interface Props {
  image: ImageBitmap;
  /** A square number of cells, row by row. */
  frames: readonly Frame[];
  label: string;
}

const CELL_PIXELS = 96;

/** Cells of the picture, each drawn square and upright. */
export function Straightened({ image, frames, label }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.sqrt(frames.length);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    frames.forEach(([middle, across, down], cell) => {
      context.save();
      context.scale(CELL_PIXELS, CELL_PIXELS);
      context.translate((cell % side) + 0.5, Math.floor(cell / side) + 0.5);
      context.clearRect(-0.5, -0.5, 1, 1);
      context.beginPath();
      context.rect(-0.5, -0.5, 1, 1);
      context.clip();
      const { a, b, c, d, e, f } = new DOMMatrix([...across, ...down, ...middle]).inverse();
      context.transform(a, b, c, d, e, f);
      context.drawImage(image, 0, 0);
      context.restore();
    });
  }, [image, ...frames]);
  const pixels = side * CELL_PIXELS;
  return <canvas ref={canvas} role="img" aria-label={label} width={pixels} height={pixels} />;
}
