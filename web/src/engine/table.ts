/** A layout as the table of bytes that kernel/variants/variants.h describes. */
import type { Cell } from "../board/geometry";
import type { Layout } from "../board/layout";
import { RULEBOOK } from "../board/rulebook";

const [GREATEST_TOTAL, IMPLIED_UNIT, UNIT] = [253, 254, 255];

export function tableOf({ size, rules, boxes, units, groups }: Layout): number[] {
  const group = (kind: number, cells: readonly Cell[]) => [cells.length, kind, ...cells];
  const implied = rules.names.flatMap((name) => RULEBOOK.sides[size]?.implied[name] ?? []);
  const others = groups.slice(units.length);
  return [
    size,
    boxes.length ? 1 : 0,
    ...units.slice(2 * size).flatMap(({ cells }) => group(UNIT, cells)),
    ...implied.flatMap((cells) => group(IMPLIED_UNIT, cells)),
    ...others.flatMap(({ total, cells }) => group(Math.min(total, GREATEST_TOTAL), cells)),
    0,
  ];
}
