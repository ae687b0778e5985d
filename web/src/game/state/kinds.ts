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

export const isOfKind = ({ layout }: Game, kind: Kind) =>
  kindName(kindOf(layout)) === kindName(kind);

export const SIZES_ON_OFFER = [4, 6, 8, 9, 10, 12, 16];

export function rulesOnOffer(size: number): string[] {
  const windoku = RULEBOOK.sides[size]?.units.windoku ? ["windoku"] : [];
  return ["killer", "jigsaw", "diagonal", ...windoku, "disjoint", ...Object.keys(RULEBOOK.moves)];
}

/** The nearest kind that can be dealt. An entered puzzle may have rules that the dealer lacks. */
export function dealable({ size, rules }: Kind): Kind {
  const needsPieces = !RULEBOOK.sides[size]?.box;
  const kept = (rule: string) => rules.includes(rule) || (rule === "jigsaw" && needsPieces);
  return { size, rules: rulesOnOffer(size).filter(kept) };
}

export const titleOf = (rule: string) => RULEBOOK.titles[rule] ?? rule;

/** Such as "Classic", "Killer" or "6×6 Diagonal". */
export function kindName({ size, rules }: Kind): string {
  const titles = Object.entries(RULEBOOK.titles).filter(([rule]) => rules.includes(rule));
  const words = titles.map(([, title]) => title).join(" ");
  return `${size === 9 ? "" : `${size}×${size}`} ${words}`.trim() || "Classic";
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

const KILLER_NEEDS: Record<Level, string> = {
  easy: "Combinations, and the sum of one row or box",
  medium: "Also pairs, and sums of several rows",
  hard: "Also sums that leave several cells over",
  expert: "You will need chains or a trial",
};

/** What a level asks of the player, for a newcomer. */
export const needsOf = (level: Level, { rules }: Kind) =>
  (rules.includes("killer") ? KILLER_NEEDS : NEEDS)[level];

export function levelMeaning(level: Level, kind: Kind): string {
  const needs = needsOf(level, kind);
  return `${levelName(level)}: ${needs.charAt(0).toLowerCase()}${needs.slice(1)}.`;
}

/** The rules in sentences. For a child they are spelt out. */
export function sentencesOf({ size, rules }: Kind, forChild = false): string[] {
  const sentences = RULEBOOK.sides[size]?.sentences[forChild ? "child" : "adult"] ?? {};
  const regions = rules.find((rule) => rule === "jigsaw" || rule === "latin") ?? "boxes";
  const further = Object.keys(RULEBOOK.titles).filter((it) => it !== regions && rules.includes(it));
  return [regions, ...further].map((rule) => sentences[rule] ?? "");
}

/** The same for one board, which may have symbols of its own. */
export function rulesInWords(layout: Layout, forChild = false): string[] {
  const { size, symbols } = layout.rules;
  const own = `Here the digits are written ${[...symbols].join(" ")}.`;
  return [
    ...sentencesOf(kindOf(layout), forChild),
    ...(symbols === SYMBOLS.slice(0, size) ? [] : [own]),
  ];
}
