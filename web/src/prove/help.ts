/** The three kinds of help. Each is one edit, which Undo takes back whole. */
import { signal } from "@preact/signals";
import type { Cell } from "../board/geometry";
import { python, pythonAside } from "../engine/python";
import { mention } from "../shell/notices";
import { disarm, nextOpen, remark } from "./moves";
import { change, command, current, judged, select, selected, sentenceFor } from "./session";
import { nextId, type Step } from "./state/steps";
import { counted } from "./words";

export interface Suggestion {
  steps: Step[];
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

export const closeClashes = command(async () => {
  const added = await python<Step[]>("proofs.close_clashes", { first_id: nextId(current().work) });
  if (!added.length) {
    remark.value = "No open branch has a contradiction on its board yet.";
    return;
  }
  const here = added.find(({ parents }) => parents.includes(selected.value.id));
  await change([], added, here?.id ?? selected.value.id);
  mention(`Closed ${counted(added.length, "branch", "branches")}.`);
});

export const suggest = command(async () => {
  disarm();
  const leaf = selected.value.finding.ending === "open" ? selected.value : nextOpen();
  if (leaf) select(leaf);
  if (leaf?.finding.right === false) {
    remark.value = "Put this step right first: nothing can be built on it.";
    return;
  }
  const request = leaf && { node: leaf.id, first_id: nextId(current().work) };
  try {
    const found = request && (await python<Suggestion>("proofs.suggest", request));
    if (found?.steps.length) suggestion.value = found;
    else remark.value = "No branch needs another step.";
  } catch (error) {
    remark.value = `There is no step to suggest. ${sentenceFor(error)}`;
  }
});

export const acceptSuggestion = command(() => {
  const steps = suggestion.value?.steps ?? [];
  return steps[0] && change([], steps, steps[0].id);
});

export const finish = command(() => {
  const { work, tree } = current();
  const mistake = tree.inOrder.find(({ finding }) => !finding.right);
  disarm();
  if (mistake) {
    select(mistake);
    remark.value = "Put this step right, or delete it, and the proof can be finished.";
    return;
  }
  if (finishing.value) return;
  helpedSteps = work.steps;
  finishing.value = new AbortController();
  const { signal } = finishing.value;
  const request = { exercise: work.exercise, steps: work.steps, first_id: nextId(work) };
  // Not awaited: the student can go on looking round the tree, and an edit calls the help off.
  pythonAside<Step[]>("proofs.finish", request, signal)
    .then(addFinish, (error) => {
      if (!signal.aborted) remark.value = `The proof could not be finished. ${sentenceFor(error)}`;
    })
    .finally(() => (finishing.value = undefined));
});

const addFinish = command(async (added: Step[]) => {
  if (current().work.steps !== helpedSteps || !added[0]) return;
  await change([], added, added[0].id);
  mention(`Added ${counted(added.length, "step", "steps")}.`);
});
