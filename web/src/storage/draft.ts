/**
 * A piece of work open in this tab. It follows what another tab does to the same work, and where
 * the two have diverged it carries on as a copy, so neither ever overwrites the other.
 */
import { notify } from "../shell/notices";
import * as local from "./local";
import { newId, openEnvelope, type Shelf } from "./shelf";

export class Draft<Value> {
  private revision: string | undefined;
  private lastSaved: Value | undefined;
  readonly close: () => void;

  /** Opens `id`, which need not exist yet. `follow` receives each save that another tab makes. */
  constructor(
    private readonly shelf: Shelf<Value>,
    public id: string,
    follow: (value: Value) => void,
  ) {
    this.revision = this.stored()?.revision;
    local.thisTab.set(shelf.name, id);
    this.close = local.watch(
      () => shelf.key(this.id),
      (text) => {
        const theirs = openEnvelope(text);
        if (this.lastSaved !== undefined && theirs?.parent !== this.revision) {
          // Both tabs saved at the same moment, each unaware of the other.
          this.branch();
          this.save(this.lastSaved);
          return;
        }
        if (!theirs || theirs.version > shelf.version) return;
        const value = shelf.parse(theirs.data, theirs.version);
        this.revision = theirs.revision;
        this.lastSaved = undefined;
        follow(value);
      },
    );
  }

  /** The id of the work that this tab last had open on a shelf. */
  static lastOpened<Value>(shelf: Shelf<Value>): string | undefined {
    return local.thisTab.get(shelf.name);
  }

  save(value: Value): void {
    const exists = local.read(this.shelf.key(this.id)) !== undefined;
    const stored = this.stored();
    const { version, pack } = this.shelf;
    const ours = stored && stored.version <= version && stored.revision === this.revision;
    if (exists && !ours) this.branch();
    const envelope = { version, revision: newId(), parent: this.revision, data: pack(value) };
    this.revision = envelope.revision;
    this.lastSaved = value;
    local.write(this.shelf.key(this.id), JSON.stringify(envelope));
  }

  private stored() {
    return openEnvelope(local.read(this.shelf.key(this.id)));
  }

  private branch(): void {
    this.id = newId();
    local.thisTab.set(this.shelf.name, this.id);
    notify("branched", "Another tab changed this too, so both versions have been kept.");
  }
}
