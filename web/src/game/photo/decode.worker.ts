/** Decodes a picture and shrinks it, to the same pixels as ninefold/photo/decoding.py gives. */
import { expose, transfer } from "comlink";
import { LONGEST_SIDE } from "./limits";

export type DecodeWorker = typeof calls;

export interface Picture {
  /** Red, green and blue bytes. */
  rgb: Blob;
  image: ImageBitmap;
}

/** Rows that are drawn at once. A phone allows no canvas as large as its own photos. */
const STRIP = 256;

const calls = {
  async start(): Promise<void> {},

  async decode(file: Blob): Promise<Picture> {
    const whole = await createImageBitmap(file, { colorSpaceConversion: "none" });
    const small = shrunk(whole);
    whole.close();
    const rgb = new Blob([withoutAlpha(small.data)]);
    const image = await createImageBitmap(small);
    return transfer({ rgb, image }, [image]);
  },
};

/** The picture on white, halved until it fits. Each pixel is the rounded mean of its square. */
function shrunk(whole: ImageBitmap): ImageData {
  let factor = 1;
  while (Math.max(whole.width, whole.height) > LONGEST_SIDE * factor) factor *= 2;
  const small = new ImageData(Math.floor(whole.width / factor), Math.floor(whole.height / factor));
  const width = small.width * factor;
  const context = new OffscreenCanvas(width, STRIP).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no room to draw the picture");
  context.fillStyle = "white";
  for (let top = 0; top < small.height * factor; top += STRIP) {
    const rows = Math.min(STRIP, small.height * factor - top);
    context.fillRect(0, 0, width, STRIP);
    context.drawImage(whole, 0, -top);
    const into = small.data.subarray((4 * small.width * top) / factor);
    average(context.getImageData(0, 0, width, rows), factor, into);
  }
  return small;
}

function average({ data, width, height }: ImageData, factor: number, into: Uint8ClampedArray) {
  const pixels = new Uint32Array(data.buffer); // Each with red in its lowest byte.
  const shift = 2 * Math.log2(factor);
  const half = (factor * factor) >> 1;
  let to = 0;
  for (let top = 0; top < height; top += factor) {
    for (let left = 0; left < width; left += factor) {
      let red = half;
      let green = half;
      let blue = half;
      for (let y = top; y < top + factor; y++) {
        for (let x = left; x < left + factor; x++) {
          const pixel = pixels[y * width + x] as number;
          red += pixel & 255;
          green += (pixel >> 8) & 255;
          blue += (pixel >> 16) & 255;
        }
      }
      into[to++] = red >> shift;
      into[to++] = green >> shift;
      into[to++] = blue >> shift;
      into[to++] = 255;
    }
  }
}

function withoutAlpha(rgba: Uint8ClampedArray): Uint8Array<ArrayBuffer> {
  const rgb = new Uint8Array((rgba.length / 4) * 3);
  for (let from = 0, to = 0; from < rgba.length; from += 4) {
    rgb[to++] = rgba[from] as number;
    rgb[to++] = rgba[from + 1] as number;
    rgb[to++] = rgba[from + 2] as number;
  }
  return rgb;
}

expose(calls);
