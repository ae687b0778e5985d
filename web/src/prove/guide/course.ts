/** The exercises that follow the first proof. Each is a link, so it is saved and found as any is. */
import type { Node, Tree } from "../state/nodes";
import type { Exercise } from "../state/steps";
import course from "./course.json";

export interface Lesson {
  title: string;
  idea: string;
  task: string;
  link: Record<string, string>;
  /** What the lesson is there to teach, where the goal can be met without it. */
  practises?: string;
}

export const LESSONS: Lesson[] = course.map((lesson, index) => ({
  ...lesson,
  link: { ...(lesson.link as Record<string, string>), tag: `Exercise ${index + 1}` },
}));

export const lessonOf = ({ givens, tag }: Exercise) =>
  LESSONS.find(({ link }) => link.prove === givens && link.tag === tag);

function isNestedCase(node: Node): boolean {
  let above = node.holder;
  while (above && above.rule?.group !== "case") above = above.holder;
  return node.rule?.group === "case" && above !== undefined;
}

export function hasPractised({ practises }: Lesson, { inOrder }: Tree): boolean {
  if (practises === "merge") return inOrder.some(({ rule }) => rule?.group === "merge");
  return !practises || inOrder.some(isNestedCase);
}
