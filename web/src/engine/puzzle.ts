/** What the kernel deals and decides. Levels and statuses are in the order of its codes. */
export const LEVELS = ["easy", "medium", "hard", "expert"] as const;
export const STATUSES = ["none", "unique", "multiple", "clash"] as const;

export type Level = (typeof LEVELS)[number];
export type Flaw = Exclude<(typeof STATUSES)[number], "unique">;

export interface Puzzle {
  givens: string;
  solution: string;
  /** As measured, not as asked for. */
  level: Level;
}

export type Verdict = { status: "unique"; puzzle: Puzzle } | { status: Flaw };

export const levelName = (level: Level) => level.charAt(0).toUpperCase() + level.slice(1);
