/** The steps and their findings joined into a tree, numbered as `ninefold verify` numbers them. */
import type { Ending, Finding, Rule } from "./report";
import { type NodeId, ROOT, type Step } from "./steps";

/** How things stand at a node and below it: the first of these that is found there. */
const STANDINGS = ["wrong", "open", "solved", "settled", "closed"] as const;
export type Standing = Ending | "wrong";

export interface Node {
  id: NodeId;
  /** Its place in reading order, which is depth first with a merge after its last branch. */
  number: number;
  /** The start has no step. */
  step: Step | undefined;
  rule: Rule | undefined;
  finding: Finding;
  parents: Node[];
  children: Node[];
  /** The parent that it is read under. */
  holder: Node | undefined;
  standing: Standing;
}

export interface Tree {
  inOrder: readonly Node[];
  node: (id: NodeId) => Node;
}

export function treeOf(
  steps: readonly Step[],
  findings: ReadonlyMap<NodeId, Finding>,
  rules: readonly Rule[],
): Tree {
  const ruleWithId = new Map(rules.map((rule) => [rule.id, rule]));
  const nodes = new Map<NodeId, Node>();
  const node = (id: NodeId) => nodes.get(id) as Node;
  for (const step of [undefined, ...steps]) {
    const id = step?.id ?? ROOT;
    const made: Node = {
      id,
      number: -1,
      step,
      rule: step && ruleWithId.get(step.rule),
      finding: findings.get(id) as Finding,
      parents: step?.parents.map(node) ?? [],
      children: [],
      holder: undefined,
      standing: "closed",
    };
    for (const parent of made.parents) parent.children.push(made);
    nodes.set(id, made);
  }
  const inOrder = readingOrder(node(ROOT));
  for (const each of inOrder.toReversed()) each.standing = standingOf(each);
  return { inOrder, node };
}

function readingOrder(root: Node): Node[] {
  const order: Node[] = [];
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    node.number = order.push(node) - 1;
    for (let index = node.children.length - 1; index >= 0; index--) {
      const child = node.children[index] as Node;
      if (child.parents.some((parent) => parent.number < 0)) continue;
      child.holder = node;
      stack.push(child);
    }
  }
  return order;
}

function standingOf(node: Node): Standing {
  if (isWrong(node)) return "wrong";
  if (node.finding.ending) return node.finding.ending;
  let first = STANDINGS.length - 1;
  for (const { standing } of node.children) first = Math.min(first, STANDINGS.indexOf(standing));
  return STANDINGS[first] as Standing;
}

/** A digit that waits for its rule is not called wrong. */
export const needsRule = (node: Node) => node.step !== undefined && !node.rule;
export const isWrong = (node: Node) => !node.finding.right && !needsRule(node);

/** The branches of the split that a node belongs to; for any other step, just that node. */
export function splitOf(node: Node): Node[] {
  if (node.rule?.group !== "case" || !node.holder) return [node];
  return node.holder.children.filter(({ rule }) => rule === node.rule);
}

/** The first node that passes a test after a given one, going round to the top. */
export function nextAfter(tree: Tree, after: Node, passes: (node: Node) => boolean) {
  const found = tree.inOrder.filter(passes);
  return found.find(({ number }) => number > after.number) ?? found[0];
}
