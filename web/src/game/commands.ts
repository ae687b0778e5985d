/** What the buttons and links that change games do, failures included. */
import { signal } from "@preact/signals";
import { type Level, levelName } from "../engine/puzzle";
import { announce, notify } from "../shell/notices";
import { replaceAddress } from "../shell/router";
import { deal, dealDaily, resume } from "./dealing";
import { beginEntry, leaveEntry, submitEntry } from "./entry/entry";
import { game } from "./session";
import type { Kind } from "./state/kinds";
import { parseLink } from "./state/links";
import type { Position } from "./state/position";

export const DEALER_TROUBLE =
  "The puzzle dealer could not be loaded. Check your connection and that your browser is up to date.";

/** Set when there is no game to show and none could be dealt. */
export const stranded = signal(false);

/** With a date, that day's daily. */
export async function newPuzzle(level: Level, kind: Kind, daily?: string): Promise<void> {
  try {
    await (daily ? dealDaily(level, kind, daily) : deal(level, kind));
  } catch {
    notify("dealer", DEALER_TROUBLE);
    return;
  }
  leaveEntry();
  announce(`${daily ? "Daily" : "New"} ${levelName(game.value?.level ?? level)} puzzle.`);
}

/** Shows the address's puzzle if it has one, and otherwise makes sure that there is a game. */
export async function arrive(link: URLSearchParams): Promise<void> {
  stranded.value = false;
  const position = link.has("puzzle") ? readLink(link) : undefined;
  try {
    if (position) await submitEntry(position, () => beginEntry(position));
    // From here on a reload should find the game in progress, not start the link again.
    if (link.has("puzzle")) replaceAddress("");
    await resume();
  } catch {
    stranded.value = !game.value;
    if (game.value) notify("dealer", DEALER_TROUBLE);
  }
}

function readLink(link: URLSearchParams): Position | undefined {
  try {
    return parseLink(link);
  } catch (error) {
    notify("link", `That link could not be opened: ${(error as Error).message}.`);
    return undefined;
  }
}
