/** Decodes a picture and shrinks it, to the same pixels as ninefold/photo/decoding.py gives. */
import { expose, transfer } from "comlink";
import { LONGEST_SIDE } from "./limits";

export type DecodeWorker = typeof calls;

export interface Picture {
  /** Red, green and blue bytes, as Base64. */
  rgb: string;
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
    const rgb = withoutAlpha(small.data);
    const image = await createImageBitmap(small);
    const address = await new Promise<string>((resolve) => {
      const reader = new FileReader();
      reader.addEventListener("load", () => resolve(reader.result as string));
      reader.readAsDataURL(new Blob([rgb]));
    });
    return transfer({ rgb: address.slice(address.indexOf(",") + 1), image }, [image]);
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
  const count = factor * factor;
  let to = 0;
  for (let top = 0; top < height; top += factor) {
    for (let left = 0; left < width; left += factor) {
      for (let channel = 0; channel < 3; channel++) {
        let sum = count >> 1;
        for (let y = top; y < top + factor; y++) {
          for (let x = left; x < left + factor; x++) {
            sum += data[4 * (y * width + x) + channel] as number;
          }
        }
        into[to++] = (sum / count) | 0;
      }
      into[to++] = 255;
    }
  }
}

function withoutAlpha(rgba: Uint8ClampedArray): Uint8Array<ArrayBuffer> {
  const rgb = new Uint8Array((rgba.length / 4) * 3);
  for (let from = 0, to = 0; from < rgba.length; from++) {
    if (from % 4 < 3) rgb[to++] = rgba[from] as number;
  }
  return rgb;
}

expose(calls);
