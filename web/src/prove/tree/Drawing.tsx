/** The tree's nodes and lines. Each ending has a shape of its own as well as a colour. */
import { CLASSIC } from "../../board/layout";
import type { Point } from "../../board/measures";
import { isWrong, type Node, needsRule, type Standing } from "../state/nodes";
import { spoken } from "../words";
import type { Place } from "./layout";
import type { Region } from "./viewport";

export const COLUMN = 48;
export const ROW = 56;
export const MARGIN = 40;

export const centreOf = ({ x, y }: Place): Point => ({
  x: MARGIN + x * COLUMN,
  y: MARGIN + y * ROW,
});

/** Whether any of a node, or of the lines down to it, may lie in a region. */
export function reaches(place: Place, { left, top, right, bottom }: Region): boolean {
  let [least, most, first] = [place.x, place.x, place.y];
  for (const { x, y } of place.parents) {
    least = Math.min(least, x);
    most = Math.max(most, x);
    first = Math.min(first, y);
  }
  return (
    MARGIN + place.y * ROW >= top &&
    MARGIN + first * ROW <= bottom &&
    MARGIN + most * COLUMN >= left &&
    MARGIN + least * COLUMN <= right
  );
}

/** A right step is not drawn as wrong for what follows it, unless folding hides that. */
function shownStanding(node: Node, folded: boolean): Standing {
  return node.standing === "wrong" && !isWrong(node) && !folded ? "open" : node.standing;
}

/** Later lines are drawn over earlier ones, so the way to what needs work is always unbroken. */
const LAYERS: readonly Standing[] = ["closed", "settled", "solved", "open", "wrong"];

export function Lines({ places }: { places: readonly Place[] }) {
  const path = (standing: Standing) =>
    places
      .filter(({ node }) => shownStanding(node, false) === standing)
      .flatMap((place) => place.parents.map((parent) => line(centreOf(parent), centreOf(place))))
      .join("");
  return (
    <svg class="lines" aria-hidden="true">
      {LAYERS.map((standing) => (
        <path key={standing} data-standing={standing} d={path(standing)} />
      ))}
    </svg>
  );
}

/** Down, across just above the child, and down again, with rounded turns. */
function line(from: Point, to: Point): string {
  const [level, turn] = [to.y - ROW / 2, Math.max(-7, Math.min(7, (to.x - from.x) / 2))];
  const drop = Math.abs(turn);
  const across = `q0 ${drop} ${turn} ${drop}H${to.x - turn}q${turn} 0 ${turn} ${drop}`;
  return `M${from.x} ${from.y}V${level - drop}${across}V${to.y}`;
}

interface Props {
  place: Place;
  selected: boolean;
  /** Whether it holds the keyboard's place. */
  current: boolean;
  folded: boolean;
}

export function TreeItem({ place, selected, current, folded }: Props) {
  const { node, level } = place;
  const { x, y } = centreOf(place);
  const siblings = node.holder?.children ?? [node];
  const words = spoken(node);
  const mark = isWrong(node) ? "wrong" : needsRule(node) ? "unnamed" : node.finding.ending;
  const isFork = node.children.length > 1 || (node.rule?.group === "case" && goesOn(node));
  return (
    <div
      role="treeitem"
      class="node"
      data-id={node.id}
      data-group={node.rule?.group}
      data-standing={shownStanding(node, folded)}
      data-mark={mark ?? undefined}
      style={{ left: `${x}px`, top: `${y}px` }}
      tabIndex={current ? 0 : -1}
      title={words}
      aria-label={words}
      aria-level={level}
      aria-posinset={siblings.indexOf(node) + 1}
      aria-setsize={siblings.length}
      aria-selected={selected}
      aria-expanded={node.children.length ? !folded : undefined}
    >
      <Face node={node} />
      {(folded || isFork) && <span class="fold" aria-hidden="true" />}
    </div>
  );
}

const goesOn = ({ children }: Node) => children.some((child) => child.children.length > 0);

/** Its shorthand is drawn by the style sheet, so that a screen reader gets only the full label. */
function Face({ node: { step, rule } }: { node: Node }) {
  if (!step) return <span class="word" data-text="Start" />;
  if (rule?.group === "merge") return <span class="word" data-text="Merge" />;
  if (rule?.group === "contradiction") return <span class="cross" />;
  const [first, ...more] = step.changes;
  if (!first) return <span class="word" data-text="Empty" />;
  return (
    <>
      <span
        class="where"
        data-text={more.length ? `${more.length + 1} cells` : CLASSIC.cellName(first[0])}
      />
      <span class="what" data-text={more.length ? `${first[1]}…` : first[1]} />
    </>
  );
}
