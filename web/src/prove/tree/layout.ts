/** Where the nodes go: one row for each step down, and subtrees as close as their outlines allow. */
import type { Node, Tree } from "../state/nodes";
import type { NodeId } from "../state/steps";

export interface Place {
  node: Node;
  /** In columns and rows, from 0. A parent is centred over its children. */
  x: number;
  y: number;
  /** Its depth for a screen reader, from 1. */
  level: number;
  /** The places of the parents that are shown. */
  parents: Place[];
}

export interface Layout {
  /** What is not folded away, in reading order. */
  places: readonly Place[];
  placeOf: (node: Node) => Place | undefined;
  columns: number;
  rows: number;
}

/** The left and right edges of a subtree in each of its rows, bottom row first, less `offset`. */
interface Outline {
  left: number[];
  right: number[];
  offset: number;
}

/** Takes time in proportion to the number of nodes, and no stack. */
export function layOut(tree: Tree, folded: ReadonlySet<NodeId>): Layout {
  const byNumber = new Array<Place | undefined>(tree.inOrder.length);
  const placeOf = (node: Node) => byNumber[node.number];
  const isUnfolded = (node: Node) => placeOf(node) && !folded.has(node.id);
  const places: Place[] = [];
  for (const node of tree.inOrder) {
    if (node.holder && !isUnfolded(node.holder)) continue;
    const parents = node.parents.filter(isUnfolded).map(placeOf) as Place[];
    const y = parents.reduce((row, parent) => Math.max(row, parent.y + 1), 0);
    const level = node.holder ? (placeOf(node.holder) as Place).level + 1 : 1;
    const place = { node, x: 0, y, level, parents };
    byNumber[node.number] = place;
    places.push(place);
  }

  // From the leaves up, each x becomes the distance from the place that it hangs under.
  const outlines = new Array<Outline>(tree.inOrder.length);
  for (const place of places.toReversed()) {
    const below = place.node.children.map(placeOf).filter((it) => it?.parents.includes(place));
    outlines[place.node.number] = arrange(place, below as Place[], outlines);
  }
  let [least, most, rows] = [0, 0, 0];
  for (const place of places) {
    place.x += hook(place)?.x ?? 0;
    least = Math.min(least, place.x);
    most = Math.max(most, place.x);
    rows = Math.max(rows, place.y + 1);
  }
  for (const place of places) place.x -= least;
  return { places, placeOf, columns: most - least + 1, rows };
}

/** A merge hangs under the middle one of its branches. */
const hook = ({ parents }: Place) => parents[parents.length >> 1];

/** Sets a place's children side by side, and gives the outline of its subtree. */
function arrange(place: Place, below: readonly Place[], outlines: readonly Outline[]): Outline {
  let whole: Outline | undefined;
  let last = 0;
  const hanging = below.filter((child) => hook(child) === place);
  // The way down to a merge is kept clear, as though nodes stood along it.
  for (const child of hanging.length ? hanging : below.slice(0, 1)) {
    const own = hanging.length ? (outlines[child.node.number] as Outline) : empty();
    for (let row = child.y - 1; row > place.y; row--) stack(own);
    last = whole ? clearance(whole, own) : 0;
    if (hanging.length) child.x = last;
    own.offset += last;
    whole = whole ? join(whole, own) : own;
  }
  whole ??= empty();
  for (const child of hanging) child.x -= last / 2;
  whole.offset -= last / 2;
  stack(whole);
  return whole;
}

const empty = (): Outline => ({ left: [], right: [], offset: 0 });

/** Adds a row on top, with one node at 0. */
function stack(outline: Outline): void {
  outline.left.push(-outline.offset);
  outline.right.push(-outline.offset);
}

/** How far right the second must move to be a column clear of the first. Their tops are level. */
function clearance(first: Outline, second: Outline): number {
  let overlap = Number.NEGATIVE_INFINITY;
  for (let row = Math.min(first.left.length, second.left.length); row > 0; row--) {
    overlap = Math.max(
      overlap,
      (first.right.at(-row) as number) - (second.left.at(-row) as number),
    );
  }
  return overlap + first.offset - second.offset + 1;
}

/** Writes the shorter outline into the taller, which is what keeps the whole linear. */
function join(first: Outline, second: Outline): Outline {
  const [tall, short, side] =
    first.left.length > second.left.length
      ? ([first, second, "right"] as const)
      : ([second, first, "left"] as const);
  const start = tall.left.length - short.left.length;
  short[side].forEach((edge, row) => {
    tall[side][start + row] = edge + short.offset - tall.offset;
  });
  return tall;
}
