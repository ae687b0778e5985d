/** Everything that the site has saved, as one file. */
import * as expect from "./expect";
import * as local from "./local";
import { newId, openEnvelope, Shelf } from "./shelf";

const FORMAT = "ninefold-saves";

/** Version 1 has the same shape. Its reader cannot merge, so it must not be given this one. */
const VERSION = 2;

/** Twice what browsers let a site store. */
export const MAX_BACKUP_BYTES = 20_000_000;

/** Saves are kept as the text that was stored, so that damaged ones travel too. */
export function exportSaves(): string {
  const saves = Object.fromEntries(local.keys().map((key) => [key, local.read(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, saves }, null, 1);
}

export interface Imported {
  added: string[];
  updated: string[];
  /** Puts back each save that has not changed again since. */
  undo: () => void;
}

/** Merges a file's saves with ours. Throws with the reason, and changes nothing, if it is not one. */
export function importSaves(file: string): Imported {
  const saves = readBackup(file);
  const present = new Set(local.keys().map((key) => local.read(key)));
  const changes: { key: string; before: string | undefined; after: string }[] = [];

  function write(key: string, after: string): void {
    changes.push({ key, before: local.read(key), after });
    local.overwrite(key, succeeding(key, after));
  }

  for (const [key, theirs] of saves) {
    const ours = local.read(key);
    const isWork = Boolean(openEnvelope(theirs)?.revision);
    const merged = ours === undefined ? undefined : Shelf.merged(key, ours, theirs);
    if (merged !== undefined) {
      if (merged !== ours) write(key, merged);
    } else if (isWork) {
      // Work that cannot be merged is kept beside ours, once.
      if (!present.has(theirs)) write(ours === undefined ? key : `${key}-${newId()}`, theirs);
    } else if (ours === undefined) {
      write(key, theirs); // For settings and the like, ours stand.
    }
  }

  const written = changes.map(({ key }) => local.read(key));
  return {
    added: changes.filter(({ before }) => before === undefined).map(({ key }) => key),
    updated: changes.filter(({ before }) => before !== undefined).map(({ key }) => key),
    undo() {
      for (const { key, before } of changes.filter(
        (it, at) => local.read(it.key) === written[at],
      )) {
        if (before === undefined) local.remove(key);
        else local.overwrite(key, succeeding(key, before));
      }
    },
  };
}

/** A save as the next revision of the stored one, so that a tab that has it open follows. */
function succeeding(key: string, text: string): string {
  const parent = openEnvelope(local.read(key))?.revision;
  return parent ? JSON.stringify({ ...openEnvelope(text), revision: newId(), parent }) : text;
}

function readBackup(file: string): [string, string][] {
  let backup: Record<string, unknown>;
  try {
    backup = expect.record(JSON.parse(file.replace(/^\uFEFF/, "")));
    expect.oneOf(backup.format, [FORMAT]);
    if (expect.whole(backup.version) <= VERSION) {
      return Object.entries(expect.record(backup.saves)).map(([key, it]) => [key, expect.text(it)]);
    }
  } catch {
    throw new Error("That is not a file of Ninefold saves, or it is damaged.");
  }
  throw new Error("That file is from a later version of Ninefold.");
}
