/** The browser's storage, with a stand-in for whatever it refuses, so that work always goes on. */
import { signal } from "@preact/signals";

const PREFIX = "ninefold.";

/** Set while something is held only in this tab's memory. */
export const storageTrouble = signal<"full" | "blocked" | undefined>(undefined);

const unsaved = new Map<string, string>();

export function read(key: string): string | undefined {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

/** Whether the browser took it. If not, it stays in memory and is offered again with each write. */
export function write(key: string, text: string): boolean {
  unsaved.set(key, text);
  let trouble: typeof storageTrouble.value;
  for (const [pending, content] of unsaved) {
    try {
      localStorage.setItem(PREFIX + pending, content);
      unsaved.delete(pending);
    } catch (error) {
      trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }
  storageTrouble.value = trouble;
  return !unsaved.has(key);
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keys(): string[] {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])];
}

const watchers = new Set<(key: string, text: string) => void>();

/** Writes from outside the work that is open, which is told as if another tab had written. */
export function overwrite(key: string, text: string): void {
  write(key, text);
  for (const watcher of [...watchers]) watcher(key, text);
}

/** Reports what another tab writes under a key, until the returned function is called. */
export function watch(key: () => string, changed: (text: string) => void): () => void {
  const watcher = (written: string, text: string) => written === key() && changed(text);
  const listener = ({ key, newValue }: StorageEvent) => {
    if (key?.startsWith(PREFIX) && newValue !== null) watcher(key.slice(PREFIX.length), newValue);
  };
  watchers.add(watcher);
  addEventListener("storage", listener);
  return () => {
    watchers.delete(watcher);
    removeEventListener("storage", listener);
  };
}

/** A note that belongs to this tab alone and survives a reload, such as which game it shows. */
export const thisTab = {
  get: (key: string) => attempt(() => sessionStorage.getItem(PREFIX + key)) ?? undefined,
  set: (key: string, text: string) => attempt(() => sessionStorage.setItem(PREFIX + key, text)),
};

/** Where storage is blocked, merely naming it throws. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
