/** What the student's clicks and keys do to the proof. Nothing here says whether a step is right. */
import { signal } from "@preact/signals";
import type { Cell, Digit } from "../board/geometry";
import { python } from "../engine/python";
import { change, command, current, judged, select, selected } from "./session";
import { isWrong, type Node, needsRule, nextAfter } from "./state/nodes";
import type { Rule } from "./state/report";
import { type NodeId, nextId, type Step, withDescendants } from "./state/steps";

/** The selected cell, if there is one. */
export const cursor = signal<Cell | undefined>(undefined);

/** A rule that has been chosen, and waits for its digit, its cell or its branches. */
export const armed = signal<Rule | undefined>(undefined);

/** The leaves picked so far for a merge. */
export const merging = signal<readonly NodeId[]>([]);

/** Why the last thing tried did nothing. */
export const remark = signal("");

export function disarm(): void {
  armed.value = undefined;
  merging.value = [];
  remark.value = "";
}

judged.subscribe(disarm);

/** Whether a step can follow a node; if not, the student is told why. */
function canGrow({ children, finding, step }: Node): boolean {
  remark.value = children.length
    ? "This branch goes on from here. Add steps at its end, or delete the step that follows."
    : finding.ending === "closed"
      ? "This branch is closed, so it needs no more steps."
      : step?.finished === false
        ? "This step is unfinished. Name its rule first, or delete it."
        : "";
  return !remark.value;
}

function append(step: Pick<Step, "rule"> & Partial<Step>): Promise<void> {
  const id = nextId(current().work);
  const usual = { id, parents: [selected.value.id], changes: [], finished: true };
  return change([], [{ ...usual, ...step }], id);
}

function revise({ step }: Node, revision: Partial<Step>): Promise<void> | undefined {
  return step && change([step], [{ ...step, ...revision }], step.id);
}

/** The branches of the split that a node belongs to; for any other step, just that step. */
function movesWith(node: Node): Step[] {
  const siblings = node.rule?.group === "case" ? node.holder?.children : undefined;
  return (siblings?.filter(({ rule }) => rule === node.rule) ?? [node]).flatMap(
    (it) => it.step ?? [],
  );
}

/** Writes a digit as a new step, or into the selected one. The digit 0 takes one back. */
export const write = command((cell: Cell | undefined, digit: Digit) => {
  const node = selected.value;
  const changes = node.step?.changes ?? [];
  const others = changes.filter(([changed]) => changed !== cell);
  const isOwn = others.length < changes.length && node.rule?.group !== "case";
  if (armed.value && armed.value.group !== "direct") return;
  if (cell === undefined) {
    remark.value = "Select a cell first.";
  } else if (!digit) {
    if (isOwn && (others.length || node.rule?.group === "contradiction")) {
      return revise(node, { changes: others });
    }
    if (isOwn) return remove(node);
    remark.value = "Only a digit that the selected step placed can be erased.";
  } else if (!isOwn && node.finding.board[cell] !== ".") {
    remark.value = "That cell is filled. To change a digit, select the step that placed it.";
  } else if (isOwn || needsRule(node)) {
    const rule = armed.value?.id ?? node.step?.rule;
    return revise(node, { changes: [...others, [cell, digit]], rule, finished: true });
  } else if (canGrow(node)) {
    return append({ rule: armed.value?.id ?? "", changes: [[cell, digit]] });
  }
});

/** A click on a rule. It names a step that waits for one, or mends a wrong step of its kind. */
export const chooseRule = command((rule: Rule) => {
  const node = selected.value;
  const wasArmed = armed.value === rule;
  disarm();
  if (wasArmed) return;
  const places = Boolean(node.step?.changes.length);
  const suits = rule.group === (places ? "direct" : "contradiction");
  if (suits && (needsRule(node) || (isWrong(node) && node.rule?.group === rule.group))) {
    return revise(node, { rule: rule.id, finished: true });
  }
  if (rule.group !== "merge" && !canGrow(node)) return;
  if (rule.group === "contradiction") return append({ rule: rule.id });
  armed.value = rule;
  if (rule.group === "merge" && isMergeable(node)) merging.value = [node.id];
});

/** Gives the selected step, or its whole split, another rule. */
export const rename = command((rule: string) => {
  const steps = movesWith(selected.value);
  const renamed = steps.map((step) => ({ ...step, rule, finished: true }));
  return change(steps, renamed, selected.value.id);
});

/** Makes all the branches of the armed case rule, for a cell and the digit laid over it. */
export const split = command(async (cell: Cell, digit: Digit) => {
  if (armed.value?.group !== "case") return;
  const first = nextId(current().work);
  const request = { node: selected.value.id, rule: armed.value.id, cell, digit, first_id: first };
  const branches = await python<Step[]>("proofs.split", request);
  if (!branches.length) {
    remark.value = `That ${armed.value?.unit} has no empty cell, so there are no cases.`;
    return;
  }
  await change([], branches, first);
  cursor.value = branches[0]?.changes[0]?.[0]; // The cell that was pressed stood for a digit.
});

export const isMergeable = ({ finding, step }: Node) =>
  finding.ending !== null && finding.ending !== "closed" && step?.finished !== false;

/** A click on a node of the tree, which selects it or, during a merge, picks it. */
export const pressNode = command((id: NodeId) => {
  const node = current().tree.node(id);
  if (!node) return;
  if (armed.value?.group !== "merge") return select(node);
  remark.value = isMergeable(node) ? "" : "Only the end of a branch that is not closed can merge.";
  const others = merging.value.filter((picked) => picked !== id);
  const adds = isMergeable(node) && others.length === merging.value.length;
  merging.value = adds ? [...others, id] : others;
});

export const merge = command(() => {
  const parents = merging.value.toSorted((a, b) => a - b);
  return armed.value && parents.length > 1 && append({ rule: armed.value.id, parents });
});

function remove(node: Node): Promise<void> | undefined {
  const tops = movesWith(node).map(({ id }) => id);
  return node.holder && change(withDescendants(current().work.steps, tops), [], node.holder.id);
}

/** Deletes the selected step, or its whole split, and all that follows from it. */
export const removeSelected = command(() => remove(selected.value));

/** The next node that wants work: an open leaf or, when there is none, one that is only settled. */
export function nextOpen(): Node | undefined {
  const ending = (wanted: string) =>
    nextAfter(current().tree, selected.value, ({ finding }) => finding.ending === wanted);
  return ending("open") ?? ending("settled");
}

export const nextMistake = () =>
  nextAfter(current().tree, selected.value, ({ finding }) => !finding.right);

export const goTo = command((find: () => Node | undefined) => select(find() ?? selected.value));
