/** The framed grid of candidates that forums use. */
import { type Cell, digitsIn, range } from "../../board/geometry";
import { digitsOn, EMPTY, type Position } from "./position";

/** A lone note would be read as a digit, so that cell, like one with no notes, shows all that fit. */
export function candidateGrid(position: Position): string {
  const { layout } = position;
  const digits = digitsOn(position);
  const texts = layout.cells.map((cell) => {
    const { digit, notes, centre } = position.cells[cell] ?? EMPTY;
    const noted = digitsIn(centre || notes);
    const open = noted.length > 1 ? noted : digitsIn(layout.candidatesOf(digits, cell));
    return (digit ? [digit] : open).map(layout.symbol).join("") || ".";
  });
  const widest = Math.max(...texts.map((text) => text.length));
  const [height, width] = layout.rules.box ?? [layout.size, layout.size];
  const stacks = range(layout.size / width);
  const run = (cells: readonly Cell[]) => cells.map((it) => texts[it]?.padEnd(widest)).join(" ");
  const rule = `+${stacks.map(() => "-".repeat(width * (widest + 1) + 1)).join("+")}+`;
  const rows = layout.rows.flatMap(({ cells }, index) => {
    const runs = stacks.map((stack) => run(cells.slice(stack * width, (stack + 1) * width)));
    const line = `| ${runs.join(" | ")} |`;
    return (index + 1) % height ? [line] : [line, rule];
  });
  return [rule, ...rows].join("\n");
}
