/** The parts of a step that lie between cells: a chain's arrows, and outlines round sets. */
import type { Layout } from "./layout";
import { CELL, centreOfNote, type Point } from "./measures";
import { outline } from "./outline";
import type { Candidate, Link, Step } from "./step";

const CLEARANCE = 17;
const HEAD = 13;

export function Links({ step, layout }: { step: Step; layout: Layout }) {
  return (
    <>
      {step.sets.map((names, index) => (
        <path
          key={names.join()}
          class={`set set-${index % 3}`}
          d={outline(layout, names.map(layout.parseCell))}
        />
      ))}
      {step.links.map((link) => (
        <Arrow key={`${link.from}>${link.to}`} link={link} layout={layout} />
      ))}
    </>
  );
}

/** Solid for a strong link, dashed for a weak one, and bowed so that it misses other notes. */
function Arrow({ link, layout }: { link: Link; layout: Layout }) {
  const [from, to] = [centreOf(link.from, layout), centreOf(link.to, layout)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return null;
  // Between two notes of one cell, a wide bow is what makes room for an arrow at all.
  const bow = (length < CELL ? 30 : Math.min(18 + length / 12, 60)) / length;
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  };
  const start = towards(from, bend, CLEARANCE);
  const tip = towards(to, bend, CLEARANCE - 2);
  const neck = towards(to, bend, CLEARANCE - 2 + HEAD);
  const wing = { x: (tip.y - neck.y) * 0.45, y: (neck.x - tip.x) * 0.45 };
  return (
    <g class={link.strong ? "link strong" : "link weak"}>
      <path d={`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`} />
      <polygon
        points={`${tip.x},${tip.y} ${neck.x + wing.x},${neck.y + wing.y} ${neck.x - wing.x},${neck.y - wing.y}`}
      />
    </g>
  );
}

function centreOf(node: Candidate[], layout: Layout): Point {
  const points = node.map(([name, digit]) => centreOfNote(layout, layout.parseCell(name), digit));
  const mean = (axis: keyof Point) => points.reduce((sum, it) => sum + it[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
