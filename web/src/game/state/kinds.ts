/** A size and some rules, whatever the pieces or cages: what New game offers and Records group by. */
import { SYMBOLS } from "../../board/geometry";
import type { Layout } from "../../board/layout";
import { RULEBOOK } from "../../board/rulebook";
import { type Level, levelName } from "../../engine/puzzle";
import type { Game } from "./game";

export interface Kind {
  size: number;
  /** As the command line's `--variant` names them, with `latin` and `extra` for entered puzzles. */
  rules: readonly string[];
}

export const CLASSIC_KIND: Kind = { size: 9, rules: [] };

export const LARGEST_FOR_A_CHILD = 6;

export function kindOf({ rules }: Layout): Kind {
  const { size, names, box, pieces, extra, cages } = rules;
  const all = [
    ...(box ? [] : [pieces ? "jigsaw" : "latin"]),
    ...names,
    ...(extra.length ? ["extra"] : []),
    ...(cages.length ? ["killer"] : []),
  ];
  return { size, rules: all };
}

export const isClassic = ({ size, rules }: Kind) => size === 9 && !rules.length;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as "Classic", "Killer" or "6×6 diagonal". */
export function kindName({ size, rules }: Kind): string {
  const titles = Object.entries(RULEBOOK.titles).filter(([rule]) => rules.includes(rule));
  const words = titles.map(([, title]) => title).join(" ");
  return capital(`${size === 9 ? "" : `${size}×${size}`} ${words}`.trim() || "classic");
}

/** Such as "Easy", "Hard daily" or "Medium Killer". */
export function gameName({ level, layout, daily }: Game): string {
  const kind = kindOf(layout);
  return [levelName(level), !isClassic(kind) && kindName(kind), daily && "daily"]
    .filter(Boolean)
    .join(" ");
}

const NEEDS: Record<Level, string> = {
  easy: "Some cell always has just one digit left",
  medium: "Also find the only place for a digit",
  hard: "You will need notes, pairs and triples",
  expert: "You will need longer patterns or chains",
};

/** What a level asks of the player, for a newcomer. */
export const needsOf = (level: Level, _kind: Kind) => NEEDS[level];

export function levelMeaning(level: Level, kind: Kind): string {
  const needs = needsOf(level, kind);
  return `${levelName(level)}: ${needs.charAt(0).toLowerCase()}${needs.slice(1)}.`;
}

/** The rules in sentences. For a child they are spelt out. */
export function rulesInWords(layout: Layout, forChild = false): string[] {
  const { size, rules } = kindOf(layout);
  const sentences = RULEBOOK.sides[size]?.sentences[forChild ? "child" : "adult"] ?? {};
  const regions = rules.find((rule) => rule === "jigsaw" || rule === "latin");
  const said = [regions ?? "boxes", ...rules.filter((rule) => rule !== regions)];
  const usual = SYMBOLS.slice(0, size);
  const { symbols } = layout.rules;
  const own = symbols === usual ? [] : [`Here the digits are written ${[...symbols].join(" ")}.`];
  return [...said.map((rule) => sentences[rule] ?? ""), ...own];
}
