/** The kernel's calls, in the page's terms. Variants have a worker that a classic game never loads. */
import { CLASSIC, type Layout, layoutOf } from "../board/layout";
import { kernel } from "../engine/kernel";
import { LEVELS, type Level, type Puzzle, type Verdict } from "../engine/puzzle";
import { variants } from "../engine/variants";
import { isClassic, type Kind } from "./state/kinds";

export interface Dealt {
  puzzle: Puzzle;
  layout: Layout;
}

const named = ({ size, rules }: Kind) => ({ size, names: rules });

export async function levelsOf(kind: Kind): Promise<readonly Level[]> {
  return isClassic(kind) ? LEVELS : (await variants()).levelsOf(named(kind));
}

/** A new puzzle, or with a date that day's daily. */
export async function dealPuzzle(level: Level, kind: Kind, date?: string): Promise<Dealt> {
  if (isClassic(kind)) {
    const worker = await kernel();
    return {
      puzzle: await (date ? worker.daily(level, date) : worker.deal(level)),
      layout: CLASSIC,
    };
  }
  const worker = await variants();
  const dealing = date ? worker.daily(named(kind), level, date) : worker.deal(named(kind), level);
  const { rules, ...puzzle } = await dealing;
  return { puzzle, layout: layoutOf(rules) };
}

export async function checkPuzzle(layout: Layout, givens: string): Promise<Verdict> {
  if (layout.isClassic) return (await kernel()).check(givens);
  return (await variants()).check(layout.rules, givens);
}

/** Errors cross from a worker as their text alone. */
export const isOverBudget = (error: unknown) => /outran its budget/.test(String(error));
