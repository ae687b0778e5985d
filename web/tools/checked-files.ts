/** `import file from "./name?checked"` gives a file's address with its size and its hash. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const SUFFIX = "?checked";
const PREFIX = "\0checked:";

export function fingerprint(bytes: Uint8Array | string) {
  const sha256 = createHash("sha256").update(bytes).digest("base64");
  return { size: Buffer.byteLength(bytes), sha256 };
}

export const checkedFiles = (): Plugin => ({
  name: "checked-files",
  enforce: "pre",
  async resolveId(source, importer) {
    if (!source.endsWith(SUFFIX)) return;
    const file = await this.resolve(source.slice(0, -SUFFIX.length), importer);
    return file && `${PREFIX}${file.id}.js`;
  },
  load(id) {
    if (!id.startsWith(PREFIX)) return;
    const path = id.slice(PREFIX.length, -".js".length);
    return `import url from ${JSON.stringify(`${path}?url`)};
      export default { url, ...${JSON.stringify(fingerprint(readFileSync(path)))} };`;
  },
});
