/** Changing and deleting steps. Whatever reaches beyond one step says how far, and offers Undo. */

import type { Cell } from "../../board/geometry";
import { python } from "../../engine/python";
import { counted } from "../../ui/words";
import { pane, say } from "../attention";
import { change, command, current, selected } from "../session";
import { type Node, splitOf } from "../state/nodes";
import { withoutStep } from "../state/reshaping";
import { nextId, ROOT, type Step, withDescendants } from "../state/steps";

const stepsOf = (nodes: readonly Node[]) => nodes.flatMap(({ step }) => step ?? []);

/** The nodes' steps, and all that follow from them. */
export function stepsFrom(nodes: readonly Node[]): Step[] {
  const ids = nodes.map(({ id }) => id);
  return withDescendants(current().work.steps, ids);
}

export function revise({ step }: Node, revision: Partial<Step>): Promise<void> | undefined {
  return step && change([step], [{ ...step, ...revision }], step.id);
}

/** Gives the selected step, or its whole split, another rule. */
export const changeRule = command((rule: string) => {
  const steps = stepsOf(splitOf(selected.value));
  const revised = steps.map((step) => ({ ...step, rule, finished: true }));
  return change(steps, revised, selected.value.id);
});

/** What follows a split or a merge has no one place to go. The guide needs its steps in order. */
export const canGoAlone = (node: Node) =>
  node.parents.length === 1 && node.rule?.group !== "case" && !current().work.guided;

async function remove(node: Node, selectNext = node.holder?.id): Promise<void> {
  if (!node.step || selectNext === undefined) return;
  if (!canGoAlone(node)) return removeFrom(node);
  const later = stepsFrom([node]).length - 1;
  const { removed, added } = withoutStep(current().work.steps, node.step);
  await change(removed, added, selectNext);
  const kept = counted(later, "later step was", "later steps were");
  if (later) say(`Deleted step ${node.number}. ${kept} kept, and judged again.`, true);
}

async function removeFrom(node: Node): Promise<void> {
  const removed = stepsFrom(splitOf(node));
  if (!removed.length) return;
  await change(removed, [], node.holder?.id ?? ROOT);
  const what = node.rule?.group === "case" ? "the whole split: " : "";
  if (removed.length > 1) say(`Deleted ${what}${counted(removed.length, "step")}.`, true);
}

/** Deletes the selected step on its own, where it can go on its own. */
export const removeSelected = command(() => remove(selected.value));

/** Deletes the selected step, or its whole split, and all that follows. */
export const removeFromSelected = command(() => removeFrom(selected.value));

export const startAgain = command(() => removeFrom(current().tree.node(ROOT)));

/** Takes a digit back from whichever step of this branch placed it. */
export function erase(cell: Cell): Promise<void> | void {
  const places = ({ step }: Node) => step?.changes.some(([changed]) => changed === cell);
  let node = selected.value;
  while (!places(node) && node.parents.length === 1) node = node.holder as Node;
  if (!places(node)) return say("No step of this branch placed a digit there.");
  if (node.rule?.group === "case") {
    return say(
      "That digit is supposed by a split. Select its step and delete it, to undo the split.",
    );
  }
  const others = node.step?.changes.filter(([changed]) => changed !== cell) ?? [];
  if (others.length || node.rule?.group === "contradiction")
    return revise(node, { changes: others });
  return remove(node, node === selected.value ? node.holder?.id : selected.value.id);
}

/** Any digit entered in the middle of a branch is inserted there; this only says so. */
export const offerToInsert = command(() => {
  pane.value = "board";
  say(
    "Select an empty cell and enter its digit. It goes in after this step, and later steps stay.",
  );
});

/** An edit above a split can fill or empty a cell of its unit. This gives it the right cases again. */
export const mendSplit = command(async () => {
  const node = selected.value;
  const [placed] = node.step?.changes ?? [];
  if (!placed || !node.holder) return;
  const [cell, digit] = placed;
  const first_id = nextId(current().work);
  const request = { node: node.holder.id, rule: node.rule?.id, cell, digit, first_id };
  const needed = await python<Step[]>("proofs.split", request);
  const present = splitOf(node);
  const caseOf = (step: Step | undefined) => String(step?.changes);
  const added = needed.filter((step) => !present.some((it) => caseOf(it.step) === caseOf(step)));
  const kept = needed.flatMap(
    (step) => present.find((it) => caseOf(it.step) === caseOf(step)) ?? [],
  );
  const removed = stepsFrom(present.filter((it) => !kept.includes(it)));
  const { board } = node.holder.finding;
  const isPossible = node.rule?.unit ? needed.length > 0 : board[cell] === ".";
  if (!isPossible || !(added.length || removed.length)) {
    return say("Other cases would not make this split right. Delete it, or change its rule.");
  }
  await change(removed, added, added[0]?.id ?? kept[0]?.id ?? node.holder.id);
  const [more, fewer] = [counted(added.length, "case"), counted(removed.length, "step")];
  say(`Added ${more}, and deleted ${fewer}.`, true);
});
