/** The guided first proof. Its place is read from the tree, so undo and reloading keep it true. */
import type { Cell, Digit } from "../../board/geometry";
import { CLASSIC } from "../../board/layout";
import type { Exercise, Step } from "../state/steps";

/** A finished grid, less R2C3, R5C2 and R5C8. */
const PUZZLE = "29437186558.2694716715843298671435923.96571.8145928736718492653936715284452836917";

export const FIRST_PROOF = { prove: PUZZLE, help: "off", tag: "First proof" };

export const isFirstProof = ({ givens, tag }: Exercise) =>
  givens === PUZZLE && tag === FIRST_PROOF.tag;

export interface Stage {
  title: string;
  idea: string;
  task: string;
  /** How many steps come before this stage, and which of them it builds on; 0 is the start. */
  after: number;
  buildsOn: number;
  rules: readonly string[];
  cell?: Cell;
  digit?: Digit;
}

const DIRECT = ["SUDO-BASC-0002", "SUDO-BASC-0003"];

const STAGES: Stage[] = [
  {
    title: "1 of 4: a direct rule",
    idea: "R2C3 is the ringed cell, in row 2 and column 3. It “sees” the digits of its row, column and box: all except 3. A direct rule places such a forced digit.",
    task: "Enter 3 in R2C3, and choose Last Number for Cell.",
    after: 0,
    buildsOn: 0,
    rules: DIRECT,
    cell: CLASSIC.parseCell("R2C3"),
    digit: 3,
  },
  {
    title: "2 of 4: a case rule",
    idea: "Suppose you saw nothing forced. Row 5 needs a 4, so try it in each empty cell. Each case gets a “branch” of the proof.",
    task: "Choose the rule Possible Cells for Number - Row. Then pick a 4 in row 5.",
    after: 1,
    buildsOn: 1,
    rules: ["SUDO-CASE-0003"],
    cell: CLASSIC.parseCell("R5C2"),
    digit: 4,
  },
  {
    title: "3 of 4: a contradiction rule",
    idea: "The first case puts a second 4 in column 2. A branch that breaks Sudoku’s rules holds no solution, so it can be “closed”.",
    task: "Choose the rule Repeated Numbers.",
    after: 3,
    buildsOn: 2,
    rules: ["SUDO-CONT-0005"],
  },
  {
    title: "4 of 4: the last branch",
    idea: "The goal is to find every solution, so each branch must end closed or solved. The second case is still “open”.",
    task: "Press Next open. Enter 2 in R5C2, and choose Last Cell for Number.",
    after: 4,
    buildsOn: 3,
    rules: DIRECT,
    cell: CLASSIC.parseCell("R5C2"),
    digit: 2,
  },
];

/** The digit that each step of the guide's proof places. The fourth is the contradiction. */
const SCRIPT = ["R2C3=3", "R5C2=4", "R5C8=4", "", "R5C2=2"];

export function followsScript(steps: readonly Step[]): boolean {
  const placed = ({ changes }: Step) =>
    changes.map(([cell, digit]) => `${CLASSIC.cellName(cell)}=${digit}`);
  return steps.every((step, index) => String(placed(step)) === SCRIPT[index]);
}

/** None once the proof is done, or if it was saved before the guide kept to its script. */
export function stageOf(steps: readonly Step[]): Stage | undefined {
  const named = steps.filter(({ rule }) => rule).length;
  return followsScript(steps) ? STAGES.find(({ after }) => after === named) : undefined;
}
