/** What the buttons and links that change games do, failures included. */
import { signal } from "@preact/signals";
import { type Level, levelName } from "../engine/puzzle";
import { announce, dismiss, type Notice, notify } from "../shell/notices";
import { replaceAddress } from "../shell/router";
import { isOverBudget, levelsOf } from "./dealer";
import { deal, dealDaily, resume } from "./dealing";
import { beginEntry, leaveEntry, submitEntry } from "./entry/entry";
import { game } from "./session";
import { dealable, gameName, isClassic, type Kind, kindName } from "./state/kinds";
import { parseLink } from "./state/links";
import type { Position } from "./state/position";

export const DEALER_TROUBLE =
  "The puzzle dealer could not be loaded. Check your connection and that your browser is up to date.";

/** Set when there is no game to show and none could be dealt. */
export const stranded = signal(false);

/** A deal that takes longer than this says that it is under way. */
const SLOW_DEAL_MS = 400;

/** With a date, that day's daily. */
export async function newPuzzle(level: Level, wanted: Kind, daily?: string): Promise<void> {
  const kind = dealable(wanted);
  let waiting: Notice | undefined;
  const timer = setTimeout(() => (waiting = notify("dealer", "Dealing…")), SLOW_DEAL_MS);
  try {
    const refusal = await dealOrRefuse(level, kind, daily);
    if (refusal) return void notify("dealer", refusal);
    leaveEntry();
    if (game.value) announce(`${gameName(game.value)} puzzle.`);
  } catch {
    notify("dealer", DEALER_TROUBLE);
  } finally {
    clearTimeout(timer);
    if (waiting) dismiss(waiting);
  }
}

async function dealOrRefuse(level: Level, kind: Kind, daily?: string): Promise<string | undefined> {
  const name = `${levelName(level)} ${kindName(kind)} puzzle`;
  const levels = await levelsOf(kind);
  if (!levels.length) return "These rules allow no grid at all.";
  if (!levels.includes(level))
    return `No ${name} can be made. Choose ${levels.map(levelName).join(" or ")}.`;
  try {
    await (daily ? dealDaily(level, kind, daily) : deal(level, kind));
    return undefined;
  } catch (error) {
    if (isClassic(kind)) throw error;
    // The variants' worker has just answered, so it is the search that gave up.
    return `No ${name} was found. Try fewer rules, or another level.`;
  }
}

/** Shows the address's puzzle if it has one, and otherwise makes sure that there is a game. */
export async function arrive(link: URLSearchParams): Promise<void> {
  stranded.value = false;
  const position = link.has("puzzle") ? readLink(link) : undefined;
  try {
    if (position) await openPosition(position);
    // From here on a reload should find the game in progress, not start the link again.
    if (link.has("puzzle")) replaceAddress("");
    await resume();
  } catch {
    stranded.value = !game.value;
    if (game.value) notify("dealer", DEALER_TROUBLE);
  }
}

async function openPosition(position: Position): Promise<void> {
  try {
    await submitEntry(position, () => beginEntry(position));
  } catch (error) {
    if (!isOverBudget(error)) throw error;
    beginEntry(position);
    notify("link", "That puzzle is too hard to check here: the search outran its budget.");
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
