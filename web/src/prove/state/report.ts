/** What Python says of the open proof. See bridge/proofs.py. */
import type { Cell } from "../../board/geometry";
import type { NodeId } from "./steps";

export type Group = "direct" | "case" | "contradiction" | "merge";
export type Ending = "open" | "settled" | "solved" | "closed";

export interface Rule {
  id: string;
  title: string;
  group: Group;
  /** For a rule about one kind of unit. */
  unit: "row" | "column" | "box" | null;
  summary: string;
}

/** A node's board, the judgement of the step that leads to it, and its ending if it is a leaf. */
export interface Finding {
  board: string;
  right: boolean;
  reason: string;
  cells: readonly Cell[];
  ending: Ending | null;
  /** For a supposed digit that its cell already sees. */
  clash: { reason: string; cells: readonly Cell[] } | null;
}

export interface Report {
  /** Only for the nodes that an edit reached. */
  findings: [NodeId, Finding][];
  proved: boolean;
  status: string;
}

export interface FirstReport extends Report {
  rules: Rule[];
  goal: { claim: string; howToMeet: string; cells: readonly Cell[] };
}
