/** Saved things of one kind, each under its own key, in an envelope that carries its version. */
import { notify } from "../shell/notices";
import * as local from "./local";

export const DAMAGED = "damaged.";

export interface Envelope {
  version: number;
  data: unknown;
  /** A draft's name for this save, and for the one that it replaced. */
  revision?: string;
  parent?: string;
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
}

export function openEnvelope(text: string | undefined): Envelope | undefined {
  try {
    const envelope = JSON.parse(text ?? "");
    return Number.isInteger(envelope.version) && "data" in envelope ? envelope : undefined;
  } catch {
    return undefined;
  }
}

/** By the name of each shelf that can merge, how it does. */
const mergers = new Map<string, (ours: string, theirs: string) => string | undefined>();

export class Shelf<Value> {
  /** Listing hundreds of games is common, so each is parsed again only if its text has changed. */
  private readonly parsed = new Map<string, { text: string; value: Value }>();

  /**
   * `parse` checks data of this version or an earlier one, and throws if it is damaged.
   * `pack` is its inverse, for values that are not stored as they are.
   * `merge` makes one value of ours and an imported one, whichever is given first.
   */
  constructor(
    readonly name: string,
    readonly version: number,
    readonly parse: (data: unknown, version: number) => Value,
    readonly pack: (value: Value) => unknown = (value) => value,
    private readonly merge?: (first: Value, second: Value) => Value,
  ) {
    if (merge) mergers.set(name, (ours, theirs) => this.mergeTexts(ours, theirs));
  }

  /** Two stored texts as one; nothing, if the key's shelf does not merge or cannot read them. */
  static merged(key: string, ours: string, theirs: string): string | undefined {
    return mergers.get(key.split(".")[0] ?? "")?.(ours, theirs);
  }

  key(id: string): string {
    return `${this.name}.${id}`;
  }

  has(id: string): boolean {
    return local.read(this.key(id)) !== undefined;
  }

  /** A damaged save is set aside, and one from a later version is left alone. Both are reported. */
  get(id: string): Value | undefined {
    const text = local.read(this.key(id));
    if (text === undefined) return undefined;
    const known = this.parsed.get(id);
    if (known?.text === text) return known.value;
    const envelope = openEnvelope(text);
    if (envelope && envelope.version > this.version) {
      notify("later", "A save from a later version of Ninefold was left as it is.");
      return undefined;
    }
    try {
      if (!envelope) throw new Error("not an envelope");
      const value = this.parse(envelope.data, envelope.version);
      this.parsed.set(id, { text, value });
      return value;
    } catch {
      this.setAside(id, text);
      return undefined;
    }
  }

  list(): { id: string; value: Value }[] {
    const ids = local.keys().filter((key) => key.startsWith(this.key("")));
    return ids.flatMap((key) => {
      const id = key.slice(this.key("").length);
      const value = this.get(id);
      return value === undefined ? [] : [{ id, value }];
    });
  }

  /** The last writer wins, so this is for small things. A person's work goes through a `Draft`. */
  put(id: string, value: Value): void {
    const stored = openEnvelope(local.read(this.key(id)));
    if (stored && stored.version > this.version) return;
    local.write(this.key(id), JSON.stringify({ version: this.version, data: this.pack(value) }));
  }

  /** The returned function puts it back, unless something has taken its place. */
  remove(id: string): () => void {
    const text = local.read(this.key(id));
    local.remove(this.key(id));
    this.parsed.delete(id);
    return () => {
      if (text !== undefined && !this.has(id)) local.write(this.key(id), text);
    };
  }

  private mergeTexts(ours: string, theirs: string): string | undefined {
    const [first, second] = [this.valueIn(ours), this.valueIn(theirs)];
    if (!this.merge || first === undefined || second === undefined) return undefined;
    const text = (value: Value) =>
      JSON.stringify({ version: this.version, data: this.pack(value) });
    const merged = text(this.merge(first, second));
    return merged === text(first) ? ours : merged;
  }

  private valueIn(text: string): Value | undefined {
    const envelope = openEnvelope(text);
    try {
      if (envelope && envelope.version <= this.version)
        return this.parse(envelope.data, envelope.version);
    } catch {
      // It is set aside when it is next listed.
    }
    return undefined;
  }

  private setAside(id: string, text: string): void {
    const aside = `${DAMAGED}${this.key(id)}.${newId()}`;
    // With no room for the copy, the original stays where it is.
    if (local.write(aside, text)) this.remove(id);
    else local.remove(aside);
    notify(
      "damaged",
      "A damaged save was set aside, not erased. Exporting your saves includes it.",
    );
  }
}
