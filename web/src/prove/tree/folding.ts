/** Which nodes hide what follows them. It is how the tree is looked at, so it is not saved. */
import { computed, signal } from "@preact/signals";
import { command, current, judged, select, selected, sitting } from "../session";
import type { Node, Tree } from "../state/nodes";
import type { NodeId } from "../state/steps";
import { layOut } from "./layout";

export const folded = signal<ReadonlySet<NodeId>>(new Set());

const tree = computed(() => judged.value?.tree);
export const layout = computed(() => layOut(tree.value as Tree, folded.value));

export const isFolded = (node: Node) => node.children.length > 0 && folded.value.has(node.id);

function holdersOf(node: Node): Node[] {
  const holders = [];
  for (let above = node.holder; above; above = above.holder) holders.push(above);
  return holders;
}

/** Folding moves the selection up to where it can be seen. */
function fold(ids: Iterable<NodeId>): void {
  const now = new Set(ids);
  select(holdersOf(selected.value).findLast(({ id }) => now.has(id)) ?? selected.value);
  folded.value = now;
}

export const toggleFold = command((id: NodeId) => {
  const others = [...folded.value].filter((other) => other !== id);
  fold(folded.value.has(id) ? others : [...others, id]);
});

/** Folds each case that needs no more work. */
export const foldFinished = command(() => {
  const isDone = ({ standing }: Node) => standing !== "open" && standing !== "wrong";
  const tops = current().tree.inOrder.filter(
    (node) => node.rule?.group === "case" && node.children.length > 0 && isDone(node),
  );
  fold(tops.map(({ id }) => id));
});

export const unfoldAll = command(() => fold([]));

sitting.subscribe(() => (folded.value = new Set()));

// Whatever selects a hidden node unfolds the way to it.
selected.subscribe((node) => {
  const hiding = node && folded.peek().size ? holdersOf(node).map(({ id }) => id) : [];
  if (!hiding.some((id) => folded.peek().has(id))) return;
  folded.value = new Set([...folded.peek()].filter((id) => !hiding.includes(id)));
});
