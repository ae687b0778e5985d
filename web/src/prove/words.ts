/** Nodes in words. The reasons themselves come from Python. */

import { CLASSIC } from "../board/layout";
import { counted } from "../ui/words";
import { isWrong, type Node, needsRule, type Standing } from "./state/nodes";
import type { Ending } from "./state/report";
import type { Step } from "./state/steps";

export const ENDINGS: Record<Ending, string> = {
  open: "open",
  settled: "meets the goal",
  solved: "solved",
  closed: "closed",
};

const BELOW: Record<Standing, string> = {
  wrong: "has a wrong step",
  open: "has an open branch",
  settled: "meets the goal",
  solved: "leads to a solution",
  closed: "closed throughout",
};

export const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

export const placements = ({ changes }: Step) =>
  changes.map(([cell, digit]) => `${CLASSIC.cellName(cell)} = ${digit || "empty"}`).join(", ");

/** Such as "R3C5 = 7" or "Suppose R3C5 = 7". */
export function headline({ step, rule }: Node): string {
  if (!step) return "Start";
  if (rule?.group === "merge")
    return `Merge of ${counted(step.parents.length, "branch", "branches")}`;
  if (rule?.group === "contradiction") return "Contradiction";
  if (!step.changes.length) return "No change";
  return rule?.group === "case" ? `Suppose ${placements(step)}` : placements(step);
}

/** All that the drawing of a node shows, for a screen reader and a tooltip. */
export function spoken(node: Node): string {
  const { number, rule, finding, children, standing } = node;
  return [
    number ? `Step ${number}: ${headline(node)}` : headline(node),
    rule?.title,
    needsRule(node) && "needs a rule",
    isWrong(node) && `wrong: ${finding.reason}`,
    finding.ending && ENDINGS[finding.ending],
    finding.clash && "clashes",
    children.length > 1 && `splits into ${children.length}`,
    rule?.group === "case" && !finding.ending && !isWrong(node) && BELOW[standing],
  ]
    .filter(Boolean)
    .join(", ");
}
