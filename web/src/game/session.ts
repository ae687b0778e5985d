/** The game that this tab is playing. Every change to it is saved at once. */
import { batch, computed, signal } from "@preact/signals";
import { dismissUndos } from "../shell/notices";
import { Draft } from "../storage/draft";
import { clockShows, paused, readClock, setClock } from "./clock";
import { elapsedIn, forgetClock, games, type Saved, saveClock } from "./library";
import { type Game, isSolved, logged, type Score } from "./state/game";
import { boardOf } from "./state/position";

export const game = signal<Game | undefined>(undefined);
export const board = computed(() => game.value && boardOf(game.value));
export const solved = computed(() => game.value !== undefined && isSolved(game.value));

/** Goes up whenever another game is opened, so that what belongs to the last one can be cleared. */
export const sitting = signal(0);

let draft: Draft<Game> | undefined;

export const currentId = () => draft?.id;

export function open(saved: Saved): void {
  draft?.close();
  draft = new Draft(games, saved.id, (theirs) => show(theirs, clockOf(theirs)));
  batch(() => {
    sitting.value += 1;
    paused.value = false;
    show(saved.game, elapsedIn(saved));
  });
}

export function start(fresh: Saved): void {
  open(fresh);
  save(fresh.game);
}

/** Makes a move, and says whether it changed anything. A solved or paused board takes none. */
export function play(move: (game: Game) => Game): boolean {
  return !paused.value && amend(move);
}

/** As `play`, for a change that a pause does not stop. */
export function amend(change: (game: Game) => Game): boolean {
  const before = game.value;
  if (!before || solved.value) return false;
  const after = change(before);
  if (after === before) return false;
  if (after.cells !== before.cells) dismissUndos();
  save(logged(before, after, clockOf(before)));
  return true;
}

/** Marks the game as helped, by Check, Why? or anything else that knows the solution. */
export const noteHelp = () => amend((it) => ({ ...it, checks: it.checks + 1 }));

/** The score is saved with the next move. Saving it now could cross with another tab's move. */
export function setScore(givens: string, score: Score): void {
  if (game.value?.givens === givens) game.value = { ...game.value, score };
}

function save(changed: Game): void {
  const finished = isSolved(changed);
  // A solved game stays, for the records, without the history that nothing can use any more.
  const history = finished && { past: [], future: [] };
  // Each save is later than the last, even if that came from a device whose clock runs ahead.
  const savedAt = Math.max(Date.now(), changed.savedAt + 1);
  const elapsed = clockOf(game.value ?? changed);
  const stamped = { ...changed, ...history, elapsed, savedAt };
  draft?.save(stamped);
  if (draft && finished) forgetClock(draft.id);
  show(stamped, elapsed);
}

/** This tab's clock, unless another tab or an import has run the game's further. */
function clockOf(shown: Game): number {
  if (isSolved(shown)) return shown.elapsed;
  return Math.max(readClock(), draft ? elapsedIn({ id: draft.id, game: shown }) : 0);
}

function show(shown: Game, elapsed: number): void {
  batch(() => {
    game.value = shown;
    setClock(elapsed);
  });
}

clockShows.subscribe((elapsed) => {
  const current = game.peek();
  if (!draft || !current || solved.peek()) return;
  const stored = elapsedIn({ id: draft.id, game: current });
  if (stored > elapsed) setClock(stored);
  else if (stored < elapsed) saveClock(draft.id, elapsed);
});
