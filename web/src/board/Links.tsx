/** The parts of a step that lie between cells: a chain's arrows, and outlines round sets. */
import { digitsIn, range } from "./geometry";
import type { Layout } from "./layout";
import { CELL, centreOfNote, noteGrid, type Point } from "./measures";
import { outline } from "./outline";
import type { Square } from "./square";
import type { Candidate, Link, Step } from "./step";

const HEAD = 11;

/** The shapes that an arrow may take, the best first: its bow as a share of the usual one. */
const BOWS = [1, -1, 1.8, -1.8, 0.3, 2.6, -2.6];

interface Props {
  step: Step;
  layout: Layout;
  squares: readonly Square[];
}

export function Links({ step, layout, squares }: Props) {
  const notes = layout.cells.flatMap((cell) => {
    const { digit, notes = 0 } = squares[cell] as Square;
    return digit ? [] : digitsIn(notes).map((note) => centreOfNote(layout, cell, note));
  });
  const { pitch } = noteGrid(layout);
  const radius = Math.min(pitch.x, pitch.y) / 2 + 1;
  return (
    <>
      {step.sets.map((names, index) => (
        <path
          key={names.join()}
          class={`set set-${index % 3}`}
          d={outline(layout, names.map(layout.parseCell))}
        />
      ))}
      {step.links.map((link) => {
        const [from, to] = endsOf(link, layout);
        const curve = distance(from, to) > 0 && clearestCurve(from, to, notes, radius);
        return curve && <Arrow key={`${link.from}>${link.to}`} strong={link.strong} {...curve} />;
      })}
    </>
  );
}

interface Curve {
  start: Point;
  bend: Point;
  neck: Point;
  tip: Point;
}

/** Solid for a strong link, and dashed for a weak one. */
function Arrow({ start, bend, neck, tip, strong }: Curve & { strong: boolean }) {
  const wing = { x: (tip.y - neck.y) * 0.45, y: (neck.x - tip.x) * 0.45 };
  return (
    <g class={strong ? "link strong" : "link weak"}>
      <path d={`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`} />
      <polygon
        points={`${tip.x},${tip.y} ${neck.x + wing.x},${neck.y + wing.y} ${neck.x - wing.x},${neck.y - wing.y}`}
      />
    </g>
  );
}

/** The curve that hides least of the notes. A head hides far more than a line does. */
function clearestCurve(from: Point, to: Point, notes: Point[], radius: number): Curve {
  const length = distance(from, to);
  // Between two notes of one cell, a wide bow is what makes room for an arrow at all.
  const usual = (length < CELL ? 30 : Math.min(18 + length / 12, 60)) / length;
  const others = notes.filter((note) => Math.min(distance(note, from), distance(note, to)) > 1);
  const covers = (point: Point, reach: number) =>
    others.filter((note) => distance(note, point) < reach).length;

  // Where every way in is crowded, the arrow may stop short, beyond the next note.
  const curves = [1, 3].flatMap((radii) =>
    BOWS.map((share) => {
      const bend = {
        x: (from.x + to.x) / 2 + (to.y - from.y) * usual * share,
        y: (from.y + to.y) / 2 - (to.x - from.x) * usual * share,
      };
      const gap = radius * (length < 1.5 * CELL ? 1 : radii);
      const [tip, neck] = [towards(to, bend, gap), towards(to, bend, gap + HEAD)];
      const curve = { start: towards(from, bend, radius), bend, neck, tip };
      const line = range(20).map((each) => covers(along(curve, each / 20), radius / 2));
      const head = covers(towards(to, bend, gap + 0.7 * HEAD), 0.85 * radius);
      return { curve, cost: 20 * head + 5 * (radii - 1) + line.reduce((sum, it) => sum + it) };
    }),
  );
  return curves.reduce((best, each) => (each.cost < best.cost ? each : best)).curve;
}

function along({ start, bend, neck }: Curve, share: number): Point {
  const at = (axis: keyof Point) =>
    (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * neck[axis];
  return { x: at("x"), y: at("y") };
}

const distance = (one: Point, other: Point) => Math.hypot(other.x - one.x, other.y - one.y);

/** An end may be a group of candidates. The arrow then joins the two that are nearest. */
function endsOf({ from, to }: Link, layout: Layout): [Point, Point] {
  const points = (node: Candidate[]) =>
    node.map(([name, digit]) => centreOfNote(layout, layout.parseCell(name), digit));
  // A group may share a cell with the other end, where an arrow would be too short to see.
  const awkwardness = ([start, end]: [Point, Point]) => Math.abs(distance(start, end) - CELL);
  return points(from)
    .flatMap((start) => points(to).map((end): [Point, Point] => [start, end]))
    .reduce((best, pair) => (awkwardness(pair) < awkwardness(best) ? pair : best));
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
