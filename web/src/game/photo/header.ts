/** A picture's count of pixels, from its header, so that a huge one need not be decoded. */

/** 0 if the header does not tell. A WebP is not looked at, since none can be far over the limit. */
export function pixelsIn(file: DataView): number {
  if (file.byteLength < 24) return 0;
  if (file.getUint32(0) === 0x89504e47) return file.getUint32(16) * file.getUint32(20);
  if (file.getUint16(0) !== 0xffd8) return 0;
  for (let at = 2; at + 9 <= file.byteLength; at += 2 + file.getUint16(at + 2)) {
    const startsFrame = [0xffc0, 0xffc1, 0xffc2].includes(file.getUint16(at));
    if (startsFrame) return file.getUint16(at + 5) * file.getUint16(at + 7);
  }
  return 0;
}
