import { expect, test } from "vitest";
import { layoutOf } from "../../board/layout";
import { dealable, kindName, kindOf, rulesInWords } from "./kinds";

test.each([
  ["9", "Classic"],
  ["6:diagonal", "6×6 Diagonal"],
  ["9:anti-king:cages=3aaab", "Anti-king Killer"],
  ["5", "5×5 Latin square"],
])("the rules %s are called %s", (rules, name) => {
  expect(kindName(kindOf(layoutOf(rules)))).toBe(name);
});

test("the rules are put in Python's words", () => {
  expect(rulesInWords(layoutOf("4:diagonal:pieces=aaababbbcccdcddd"))).toEqual([
    "Each row, column and outlined piece holds 1 to 4 once each.",
    "So do both marked diagonals.",
  ]);
});

test("a kind that the dealer lacks gives way to the nearest that it has", () => {
  expect(dealable({ size: 6, rules: ["windoku", "extra", "killer"] }).rules).toEqual(["killer"]);
  expect(dealable({ size: 7, rules: ["latin"] }).rules).toEqual(["jigsaw"]);
});
