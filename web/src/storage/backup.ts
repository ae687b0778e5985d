/** Everything that the site has saved, as one file. */
import * as expect from "./expect";
import * as local from "./local";
import { newId, openEnvelope } from "./shelf";

const FORMAT = "ninefold-saves";
const VERSION = 1;

/** Twice what browsers let a site store. */
export const MAX_BACKUP_BYTES = 20_000_000;

/** Saves are kept as the text that was stored, so that damaged ones travel too. */
export function exportSaves(): string {
  const saves = Object.fromEntries(local.keys().map((key) => [key, local.read(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, saves }, null, 1);
}

/** Adds a file's saves without replacing any, and returns the keys added. Throws with the reason. */
export function importSaves(file: string): string[] {
  const saves = readBackup(file);
  const present = new Set(local.keys().map((key) => local.read(key)));
  const added: string[] = [];
  for (const [key, text] of saves) {
    const taken = local.read(key) !== undefined;
    // Work that differs is kept beside ours; for settings and the like, ours stand.
    if (taken && (present.has(text) || !openEnvelope(text)?.revision)) continue;
    const free = taken ? `${key}-${newId()}` : key;
    local.write(free, text);
    added.push(free);
  }
  return added;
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
