/** Keeps the first proof on its path: any other move is not made, and the guide says what to do. */
import { computed } from "@preact/signals";
import type { Cell, Digit } from "../../board/geometry";
import { CLASSIC } from "../../board/layout";
import { armed, cursor, say } from "../attention";
import { current, judged, select, selected } from "../session";
import { ROOT } from "../state/steps";
import { type Stage, stageOf } from "./firstProof";

export const stage = computed(() => {
  const work = judged.value?.work;
  return work?.guided ? stageOf(work.steps) : undefined;
});

const isSplit = ({ rules }: Stage) => rules.includes("SUDO-CASE-0003");

/** The digit that the guide means to split on, while the student is choosing where. */
export function guidesDigit(): Digit | undefined {
  return stage.value && isSplit(stage.value) && armed.value ? stage.value.digit : undefined;
}

/** A rule that is chosen, a digit that is entered, or a split, which has all three parts. */
interface Move {
  rule?: string;
  cell?: Cell;
  digit?: Digit;
}

function fits(stage: Stage, { rule, cell, digit }: Move): boolean {
  if (rule !== undefined && !stage.rules.includes(rule)) return false;
  if (cell === undefined) return true;
  if (digit !== stage.digit || stage.cell === undefined) return false;
  if (!isSplit(stage)) return cell === stage.cell;
  return rule !== undefined && CLASSIC.rowOf(cell) === CLASSIC.rowOf(stage.cell);
}

/** Whether to go on with a move. If so, the branch that the guide means is now selected. */
export function guideAllows(move: Move): boolean {
  const now = stage.value;
  if (!now) return true;
  if (!fits(now, move)) {
    cursor.value = now.cell ?? cursor.value;
    say(`Not that one yet. ${now.task}`);
    return false;
  }
  const { work, tree } = current();
  const unnamed = work.steps.find(({ rule }) => !rule);
  const node = tree.node(unnamed?.id ?? work.steps[now.buildsOn - 1]?.id ?? ROOT);
  if (node !== selected.value) select(node);
  return true;
}
