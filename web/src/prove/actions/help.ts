/** The three kinds of help. Each is one edit, which Undo takes back whole. */

import { signal } from "@preact/signals";
import type { Cell } from "../../board/geometry";
import { python, pythonAside } from "../../engine/python";
import { counted } from "../../ui/words";
import { cursor, disarm, say } from "../attention";
import { change, command, current, judged, select, selected, sentenceFor } from "../session";
import { nextId, type Step } from "../state/steps";
import { nextMistake, show } from "./going";

export interface Suggestion {
  steps: [Step, ...Step[]];
  reason: string;
  cells: Cell[];
}

export const suggestion = signal<Suggestion | undefined>(undefined);

/** Set while "Finish proof" is at work in a worker of its own. */
export const finishing = signal<AbortController | undefined>(undefined);

let helpedSteps: readonly Step[] | undefined;

judged.subscribe((now) => {
  suggestion.value = undefined;
  if (now?.work.steps !== helpedSteps) finishing.peek()?.abort();
});

/** Whether there is anything to help with; if not, the student is told why. */
function canHelp(): boolean {
  disarm();
  const mistake = selected.value.finding.right ? nextMistake() : selected.value;
  if (mistake) {
    show(mistake);
    say("Put this step right first, or delete it. No proof is complete while it stands.");
  } else if (current().proved) {
    say("The proof is complete.");
  }
  return !mistake && !current().proved;
}

export const closeClashes = command(async () => {
  const added = await python<Step[]>("proofs.close_clashes", { first_id: nextId(current().work) });
  if (!added.length) return say("No open branch has a contradiction on its board yet.");
  const here = added.find(({ parents }) => parents.includes(selected.value.id));
  await change([], added, here?.id ?? selected.value.id);
  say(`Closed ${counted(added.length, "branch", "branches")}.`, true);
});

async function findSuggestion(): Promise<void> {
  if (!canHelp()) return;
  const request = { node: selected.value.id, first_id: nextId(current().work) };
  try {
    const found = await python<Suggestion | null>("proofs.suggest", request);
    if (!found) return say("No step was found that brings the goal nearer.");
    const [{ parents, changes }] = found.steps;
    select(current().tree.node(parents[0] as number));
    cursor.value = changes[0]?.[0] ?? cursor.value;
    suggestion.value = found;
  } catch (error) {
    say(`There is no step to suggest. ${sentenceFor(error)}`);
  }
}

function takeSuggestion(): Promise<void> | undefined {
  const steps = suggestion.value?.steps;
  return steps && change([], steps, steps[0].id);
}

export const suggest = command(findSuggestion);
export const acceptSuggestion = command(takeSuggestion);
export const suggestOrAccept = command(() => takeSuggestion() ?? findSuggestion());

export const finish = command(() => {
  if (finishing.value || !canHelp()) return;
  const { work } = current();
  helpedSteps = work.steps;
  finishing.value = new AbortController();
  const { signal } = finishing.value;
  const request = { exercise: work.exercise, steps: work.steps, first_id: nextId(work) };
  // Not awaited: the student can go on looking round the tree, and an edit calls the help off.
  pythonAside<Step[]>("proofs.finish", request, signal)
    .then(addFinish, (error) => {
      if (!signal.aborted) say(`The proof could not be finished. ${sentenceFor(error)}`);
    })
    .finally(() => (finishing.value = undefined));
});

const addFinish = command(async (added: Step[]) => {
  if (current().work.steps !== helpedSteps || !added[0]) return;
  await change([], added, added[0].id);
  say(`Added ${counted(added.length, "step")}.`, true);
});
