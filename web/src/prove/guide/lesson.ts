/** The guided first proof. Its place is read from the tree, so undo and reloading keep it true. */
import { isWrong, type Tree } from "../state/nodes";
import type { Group } from "../state/report";

/** A finished grid, less R2C3, R5C2 and R5C8. */
export const FIRST_PUZZLE =
  "29437186558.2694716715843298671435923.96571.8145928736718492653936715284452836917";

export interface Stage {
  title: string;
  idea: string;
  task: string;
}

const STAGES: [Group | undefined, Stage][] = [
  [
    "direct",
    {
      title: "1 of 4: a direct rule",
      idea: "A proof is a run of small steps, each with a rule that anyone can check. A direct rule places a digit that is forced.",
      task: "Only 3 fits in R2C3. Select that cell, enter 3, and choose Last Number for Cell.",
    },
  ],
  [
    "case",
    {
      title: "2 of 4: a case rule",
      idea: "When you see nothing forced, try every possibility. Each gets a branch of its own in the tree.",
      task: "Row 5 lacks a 4. Choose Possible Cells for Number - Row, and pick the 4 that appears in row 5.",
    },
  ],
  [
    "contradiction",
    {
      title: "3 of 4: a contradiction rule",
      idea: "A branch that breaks a rule of Sudoku holds no solution, so it can be closed.",
      task: "On the branch that supposes R5C2 = 4, column 2 has two 4s. With that branch selected, choose Repeated Numbers.",
    },
  ],
  [
    undefined,
    {
      title: "4 of 4: the last branch",
      idea: "The proof is complete when every branch is either closed or solved.",
      task: "Select the open branch in the tree. Enter 2 in R5C2, and choose Last Cell for Number.",
    },
  ],
];

const DONE: Stage = {
  title: "That is a proof",
  idea: "Your branches cover every possibility, and just one of them ends in a full grid. So the puzzle has that solution and no other.",
  task: "Download saves it for a teacher, or for LEGUP.",
};

export function stageOf({ inOrder }: Tree, proved: boolean): Stage {
  if (proved) return DONE;
  const isUsed = (group: Group | undefined) =>
    group && inOrder.some(({ rule, finding }) => rule?.group === group && finding.right);
  const [, stage] = STAGES.find(([group]) => !isUsed(group)) as [Group, Stage];
  const task = "A step is marked wrong, and the reason is under the board. Undo it, and try again.";
  return inOrder.some(isWrong) ? { ...stage, task } : stage;
}
