/** The game that this tab is playing. Every change to it is saved at once. */
import { batch, computed, signal } from "@preact/signals";
import { Draft } from "../storage/draft";
import { newId } from "../storage/shelf";
import { clockShows, paused, readClock, setClock } from "./clock";
import { deleteGame, elapsedIn, forgetClock, games, type Saved, saveClock } from "./library";
import { type Game, isDisposable, isSolved, logged, type Score } from "./state/game";
import { boardOf } from "./state/position";

export const game = signal<Game | undefined>(undefined);
export const board = computed(() => game.value && boardOf(game.value));
export const solved = computed(() => game.value !== undefined && isSolved(game.value));

/** Goes up whenever another game is opened, so that what belongs to the last one can be cleared. */
export const sitting = signal(0);

let draft: Draft<Game> | undefined;
let startedHere = false;

export const currentId = () => draft?.id;

export function open(saved: Saved): void {
  if (draft && startedHere && draft.id !== saved.id && isDisposable(game.value as Game)) {
    deleteGame(draft.id);
  }
  draft?.close();
  draft = new Draft(games, saved.id, (theirs) => show(theirs, theirs.elapsed));
  startedHere = false;
  batch(() => {
    sitting.value += 1;
    paused.value = false;
    show(saved.game, elapsedIn(saved));
  });
}

export function start(fresh: Game): void {
  open({ id: newId(), game: fresh });
  startedHere = true;
  save(fresh);
}

/** Makes a move, and says whether it changed anything. A solved or paused board takes none. */
export function play(move: (game: Game) => Game): boolean {
  const before = game.value;
  if (!before || solved.value || paused.value) return false;
  const after = move(before);
  if (after !== before) save(logged(before, after, readClock()));
  return after !== before;
}

/** The score is saved with the next move. Saving it now could cross with another tab's move. */
export function setScore(givens: string, score: Score): void {
  if (game.value?.givens === givens) game.value = { ...game.value, score };
}

function save(changed: Game): void {
  // A solved game stays, for the records, without the history that nothing can use any more.
  const history = isSolved(changed) && { past: [], future: [] };
  const stamped = { ...changed, ...history, elapsed: readClock(), savedAt: Date.now() };
  draft?.save(stamped);
  if (draft) forgetClock(draft.id);
  show(stamped, stamped.elapsed);
}

function show(shown: Game, elapsed: number): void {
  batch(() => {
    game.value = shown;
    setClock(elapsed);
  });
}

clockShows.subscribe((elapsed) => {
  const current = game.peek();
  if (draft && current && !solved.peek() && elapsed > current.elapsed) {
    saveClock({ id: draft.id, game: current }, elapsed);
  }
});
