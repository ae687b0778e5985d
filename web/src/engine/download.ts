/** Downloads that end: with the right bytes, or with an error. */

/** A file of the site, as the build saw it. `import file from "./name?checked"` gives one. */
export interface CheckedFile {
  url: string;
  size: number;
  sha256: string;
}

export interface Download {
  bytes: Uint8Array<ArrayBuffer>;
  headers: Headers;
}

/** How long nothing may arrive before a download is given up. */
export const STALL_MS = 10_000;

/** Shared, because on a slow line one download may rightly wait for the others. */
let lastProgress = 0;

export async function download(file: CheckedFile): Promise<Uint8Array<ArrayBuffer>> {
  return (await downloadUntil(file.url, (bytes) => matches(file, bytes))).bytes;
}

/** Tries twice. The second try also replaces whatever the browser's cache holds. */
export async function downloadUntil(
  url: string,
  isRight: (bytes: Uint8Array<ArrayBuffer>) => boolean | Promise<boolean>,
): Promise<Download> {
  const attempt = async (cache: RequestCache) => {
    const received = await receive(url, cache);
    if (!(await isRight(received.bytes))) throw new Error(`${url} is not the file that was built`);
    return received;
  };
  return attempt("default").catch(() => attempt("reload"));
}

export async function matches(file: CheckedFile, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
  if (bytes.length !== file.size) return false;
  if (!crypto.subtle) return true; // Plain HTTP away from loopback cannot hash.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === file.sha256;
}

/** Replaces the cached copy of a script that failed to load, in case a wrong one is stuck there. */
export async function refresh(url: string): Promise<void> {
  await receive(url, "reload");
}

/** The same for all the page's scripts and styles, which a reload would take from the cache. */
export async function refreshScripts(): Promise<void> {
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  await Promise.allSettled(loaded.filter((url) => /\.(js|css)$/.test(url)).map(refresh));
}

async function receive(url: string, cache: RequestCache): Promise<Download> {
  const stalled = new AbortController();
  lastProgress = Date.now();
  const watchdog = setInterval(() => {
    if (Date.now() - lastProgress > STALL_MS) stalled.abort();
  }, 1000);
  try {
    const response = await fetch(url, { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    return { bytes: await readAll(response.body), headers: response.headers };
  } finally {
    clearInterval(watchdog);
  }
}

async function readAll(body: ReadableStream<Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
  const reader = body.getReader();
  const parts: Uint8Array[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    lastProgress = Date.now();
    parts.push(part.value);
  }
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
