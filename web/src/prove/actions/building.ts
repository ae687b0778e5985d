/** What the student's clicks and keys add to the proof. Nothing here says whether a step is right. */

import type { Cell, Digit } from "../../board/geometry";
import { python } from "../../engine/python";
import { counted } from "../../ui/words";
import { armed, cursor, disarm, merging, pane, say } from "../attention";
import { guideAllows, guidesDigit } from "../guide/steering";
import { allowedRules, change, command, current, select, selected } from "../session";
import { isWrong, type Node, needsRule } from "../state/nodes";
import type { Rule } from "../state/report";
import { withStepInserted } from "../state/reshaping";
import { type NodeId, nextId, type Step } from "../state/steps";
import { erase, revise } from "./editing";

/** Whether a step of this kind can follow a node; if not, the student is told why. */
function canFollow({ children, finding, step }: Node, group: Rule["group"]): boolean {
  if (children.length && group !== "direct") {
    say("This branch goes on from here, so only a direct step can be inserted. Go to its end.");
  } else if (finding.ending === "closed") {
    say("This branch is closed, so it needs no more steps.");
  } else if (step?.finished === false) {
    say("This step is unfinished. Name its rule first, or delete it.");
  } else {
    return true;
  }
  return false;
}

/** Adds a step after the selected one. Any that followed are kept, and now follow the new one. */
async function append(step: Pick<Step, "rule"> & Partial<Step>): Promise<void> {
  const { work } = current();
  const fresh = {
    id: nextId(work),
    parents: [selected.value.id],
    changes: [],
    finished: true,
    ...step,
  };
  if (fresh.parents.length > 1) return change([], [fresh], fresh.id);
  const { removed, added } = withStepInserted(work.steps, fresh);
  await change(removed, added, fresh.id);
  const later = counted(removed.length, "later step was", "later steps were");
  if (removed.length) say(`Inserted. ${later} kept, and judged again.`, true);
}

/** Writes a digit as a new step, or into the selected one. The digit 0 takes one back. */
export const write = command((cell: Cell | undefined, digit: Digit) => {
  if (armed.value?.group === "merge") return;
  if (armed.value?.group === "case") return splitByKey(cell, digit);
  if (cell === undefined) return say("Select a cell first.");
  if (!digit) return erase(cell);
  if (!guideAllows({ cell, digit })) return;
  const node = selected.value;
  const changes = node.step?.changes ?? [];
  const others = changes.filter(([changed]) => changed !== cell);
  const isOwn = others.length < changes.length && node.rule?.group !== "case";
  if (!isOwn && node.finding.board[cell] !== ".") {
    return say("That cell is filled. To change a digit, select the step that placed it.");
  }
  if (isOwn || needsRule(node)) {
    const rule = armed.value?.id ?? node.step?.rule;
    return revise(node, { changes: [...others, [cell, digit]], rule, finished: true });
  }
  if (!allowedRules("direct").length) {
    return say("This exercise allows no direct rule. Choose one of its rules first.");
  }
  if (canFollow(node, "direct")) {
    return append({ rule: armed.value?.id ?? "", changes: [[cell, digit]] });
  }
});

/** A click on a rule. It names a step that waits for one, or mends a wrong step of its kind. */
export const chooseRule = command((rule: Rule) => {
  const wasArmed = armed.value === rule;
  if (wasArmed && merging.value.length > 1) return joinBranches();
  disarm();
  if (wasArmed || !guideAllows({ rule: rule.id })) return;
  const node = selected.value;
  const [placed, ...further] = node.step?.changes ?? [];
  const suits = rule.group === (placed ? "direct" : "contradiction");
  if (suits && (needsRule(node) || (isWrong(node) && node.rule?.group === rule.group))) {
    return revise(node, { rule: rule.id, finished: true });
  }
  const isLoneDigit = needsRule(node) && !further.length && !node.children.length;
  if (rule.group === "case" && placed && isLoneDigit) {
    return split(node.holder as Node, rule, ...placed, [node.step as Step]);
  }
  if (rule.group !== "merge" && !canFollow(node, rule.group)) return;
  if (rule.group === "contradiction") return append({ rule: rule.id });
  armed.value = rule;
  pane.value = rule.group === "merge" ? "tree" : "board";
  if (rule.group === "merge" && isMergeable(node)) merging.value = [node.id];
});

/** Makes all the branches of the armed case rule, for a cell and the digit laid over it. */
export const splitAt = command((cell: Cell, digit: Digit) =>
  splitArmed(cell, guidesDigit() ?? digit),
);

function splitByKey(cell: Cell | undefined, digit: Digit) {
  if (cell === undefined || !digit) return say("Pick a cell on the board.");
  return splitArmed(cell, digit);
}

function splitArmed(cell: Cell, digit: Digit) {
  const rule = armed.value;
  if (rule?.group !== "case" || !guideAllows({ cell, digit, rule: rule.id })) return;
  return split(selected.value, rule, cell, digit);
}

async function split(node: Node, rule: Rule, cell: Cell, digit: Digit, replaced: Step[] = []) {
  const first = nextId(current().work);
  const request = { node: node.id, rule: rule.id, cell, digit, first_id: first };
  const branches = await python<Step[]>("proofs.split", request);
  if (!branches.length) return say(`That ${rule.unit} has no empty cell, so there are no cases.`);
  await change(replaced, branches, first);
  cursor.value = branches[0]?.changes[0]?.[0]; // The cell that was pressed stood for a digit.
}

const isMergeable = ({ finding, step }: Node) =>
  finding.ending !== null && finding.ending !== "closed" && step?.finished !== false;

/** A click on a node of the tree, which selects it or, during a merge, picks it. */
export const pressNode = command((id: NodeId) => {
  const node = current().tree.node(id);
  if (!node) return;
  if (armed.value?.group !== "merge") return select(node);
  if (!isMergeable(node)) return say("Only the end of a branch that is not closed can merge.");
  const others = merging.value.filter((picked) => picked !== id);
  merging.value = others.length === merging.value.length ? [...others, id] : others;
});

async function joinBranches(): Promise<void> {
  const parents = merging.value.toSorted((a, b) => a - b);
  if (!armed.value || parents.length < 2) return;
  await append({ rule: armed.value.id, parents });
  pane.value = "board";
}

export const merge = command(joinBranches);
