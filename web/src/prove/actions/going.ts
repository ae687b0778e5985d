/** Moving round the proof. A wrong step's cell is selected with it, ready to be changed. */
import { batch } from "@preact/signals";
import { cursor, say } from "../attention";
import { command, current, select, selected } from "../session";
import { type Node, nextAfter } from "../state/nodes";
import type { Ending } from "../state/report";

const nextEnding = (wanted: Ending) =>
  nextAfter(current().tree, selected.value, ({ finding }) => finding.ending === wanted);

/** The next node that wants work: an open leaf or, when there is none, one that is only settled. */
export const nextOpen = () => nextEnding("open") ?? nextEnding("settled");

export const nextSolved = () => nextEnding("solved") ?? nextEnding("settled");

export const nextMistake = () =>
  nextAfter(current().tree, selected.value, ({ finding }) => !finding.right);

export const along = (by: number) => current().tree.inOrder[selected.value.number + by];

export function show(node: Node): void {
  batch(() => {
    select(node);
    if (!node.finding.right) cursor.value = node.step?.changes[0]?.[0] ?? cursor.value;
  });
}

function goingTo(find: () => Node | undefined, otherwise: string) {
  return command(() => {
    const node = find();
    if (node) show(node);
    else say(otherwise);
  });
}

export const goToOpen = goingTo(nextOpen, "No branch is open.");
export const goToSolved = goingTo(nextSolved, "No branch is solved yet.");
export const goToMistake = goingTo(nextMistake, "No step is wrong.");
export const goForward = goingTo(() => along(1), "This is the last step.");
export const goBack = goingTo(() => along(-1), "This is the start.");
