/** The named rules as data, which bridge/rulebook.py writes when the site is built. */
import table from "@engine/rulebook.json?raw";
import type { Cell } from "./geometry";

/** Height, then width. */
export type Box = readonly [number, number];

/** Cells that hold every digit once. */
export interface Unit {
  /** As in Python, such as `row-3`. */
  id: string;
  kind: string;
  /** Its part in a sentence. */
  name: string;
  cells: readonly Cell[];
}

interface Side {
  /** The usual shape, and every shape. A prime side has none. */
  box: Box | null;
  boxes: Box[];
  /** What each rule that this side can have adds. */
  units: Record<string, Unit[]>;
  /** Units that follow from a rule. They are never shown, but they speed the kernel. */
  implied: Record<string, Cell[][]>;
  /** By rule; `boxes`, `jigsaw` and `latin` each state the basic rule. */
  sentences: Record<"adult" | "child", Record<string, string>>;
}

interface Rulebook {
  sides: Record<number, Side>;
  /** What a heading calls each rule, in the order to list them. */
  titles: Record<string, string>;
  /** Each jump is rows down and columns right. */
  moves: Record<string, { name: string; jumps: [number, number][] }>;
}

export const RULEBOOK: Rulebook = JSON.parse(table);
