/** As in ninefold/photo/decoding.py. */
export const MAX_BYTES = 100_000_000;
export const MAX_PIXELS = 250_000_000;
export const LONGEST_SIDE = 2048;
