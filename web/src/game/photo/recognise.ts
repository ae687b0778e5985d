/** From a file to a reading, in the workers. Nothing leaves the device. */
import type { Cell } from "../../board/geometry";
import { connect } from "../../engine/connect";
import { python, Refusal } from "../../engine/python";
import type { DecodeWorker, Picture } from "./decode.worker";
import workerUrl from "./decode.worker?worker&url";
import { pixelsIn } from "./header";
import { MAX_BYTES, MAX_PIXELS } from "./limits";

export type Point = [x: number, y: number];

/** A cell in the picture: its middle, and the vectors of its top and left edges. */
export type Frame = [middle: Point, across: Point, down: Point];

/** What bridge/pictures.py's `read` gives. */
export interface Reading {
  givens: string;
  board: string;
  doubtful: Cell[];
  remarks: string[];
  frames: Frame[];
}

const HEAD_BYTES = 1 << 22;
const HEIC =
  "this browser cannot read a HEIC picture; export it as a JPEG or take a screenshot of it, " +
  "or on an iPhone choose Settings, Camera, Formats, Most Compatible";

/** The file's pixels. Rejects with a `Refusal` if it is no picture, or past the limits. */
export async function decode(file: Blob): Promise<Picture> {
  if (file.size > MAX_BYTES) {
    throw new Refusal(`this picture is larger than the limit of ${MAX_BYTES / 1e6} MB`);
  }
  const head = await file.slice(0, HEAD_BYTES).arrayBuffer();
  const start = new TextDecoder().decode(head.slice(0, 32));
  const unreadable = new Refusal(
    /ftyp(hei|mif1)/.test(start)
      ? HEIC
      : "this file is damaged, or is no JPEG, PNG or WebP picture",
  );
  if (pixelsIn(new DataView(head)) > MAX_PIXELS) {
    throw new Refusal(`this picture is larger than the limit of ${MAX_PIXELS / 1e6} megapixels`);
  }
  const { started, end } = connect<DecodeWorker>(workerUrl);
  const worker = await started;
  return worker
    .decode(file)
    .catch(() => Promise.reject(unreadable))
    .finally(end);
}

/** The puzzle in the picture, or between four corners of it. */
export function recognise({ rgb, image }: Picture, corners?: readonly Point[]): Promise<Reading> {
  return python("pictures.read", { width: image.width, height: image.height, corners }, rgb);
}
