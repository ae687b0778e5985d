/** The kernel's calls, in the page's terms. */
import { CLASSIC, type Layout } from "../board/layout";
import { kernel } from "../engine/kernel";
import type { Level, Puzzle, Verdict } from "../engine/puzzle";
import { isClassic, type Kind } from "./state/kinds";

export interface Dealt {
  puzzle: Puzzle;
  layout: Layout;
}

/** A new puzzle, or with a date that day's daily. */
export async function dealPuzzle(level: Level, kind: Kind, date?: string): Promise<Dealt> {
  if (!isClassic(kind)) throw new Error("the kernel deals classic puzzles only");
  const worker = await kernel();
  return { puzzle: await (date ? worker.daily(level, date) : worker.deal(level)), layout: CLASSIC };
}

export async function checkPuzzle(layout: Layout, givens: string): Promise<Verdict> {
  if (!layout.isClassic) throw new Error("the kernel checks classic puzzles only");
  return (await kernel()).check(givens);
}
