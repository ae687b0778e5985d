/**
 * The service worker, which answers from a copy of the whole site. Only checked files enter the
 * copy. A new version waits until every tab has closed, so it never interrupts a game.
 */
import { type CheckedFile, downloadUntil, matches } from "../engine/download";

/** What tools/offline-copy.ts knows of the site. Addresses are relative to this script. */
interface Site {
  version: string;
  files: CheckedFile[];
  /** The script that the page loads first. */
  entry: string;
}

declare const SITE: Site;
declare const self: ServiceWorkerGlobalScope;

const { version, files, entry } = SITE;
const PAGE = "index.html";
const SCOPE = self.registration.scope;
const COPY = `ninefold-${version}-${SCOPE}`;

self.addEventListener("install", (event) => event.waitUntil(complete()));

self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), discardOlderCopies()]));
});

/** Any message asks whether the copy is whole. A browser may drop or damage it at any time. */
self.addEventListener("message", (event) => {
  const whole = complete().then(
    () => true,
    () => false,
  );
  event.waitUntil(whole.then((answer) => event.ports[0]?.postMessage(answer)));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).replace(SCOPE, "") || PAGE;
  if (event.request.method !== "GET" || !files.some(({ url }) => url === path)) return;
  const kept = caches.match(path, { cacheName: COPY }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

/** Checks every file of the copy, and fetches those that are missing or wrong. */
async function complete(): Promise<void> {
  const copy = await caches.open(COPY);
  const results = await Promise.allSettled(files.map((file) => keep(file, copy)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

async function keep(file: CheckedFile, copy: Cache): Promise<void> {
  if (await holds(await copy.match(file.url), file)) return;
  await copy.delete(file.url);
  const older = await caches.match(file.url);
  if (older && (await holds(older.clone(), file))) return copy.put(file.url, older);
  const { bytes, headers } = await downloadUntil(file.url, (bytes) => isRight(file, bytes));
  const kept = new Headers(headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) kept.delete(name);
  await copy.put(file.url, new Response(bytes, { headers: kept }));
}

async function holds(response: Response | undefined, file: CheckedFile): Promise<boolean> {
  const bytes = await response?.arrayBuffer().catch(() => undefined);
  return bytes !== undefined && isRight(file, new Uint8Array(bytes));
}

/** Some hosts add to every page, so the page need only be whole and load this version's script. */
async function isRight(file: CheckedFile, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
  if (file.url !== PAGE) return matches(file, bytes);
  const page = new TextDecoder().decode(bytes);
  return page.includes(entry) && page.includes("</body>");
}

/** Every copy of this site, the first release's too, has a name that ends with its address. */
async function discardOlderCopies(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name !== COPY && name.endsWith(`-${SCOPE}`)) await caches.delete(name);
  }
}
