/** The proof tree. Only the nodes in sight are in the page, so its size hardly matters. */

import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { counted } from "../../ui/words";
import { pressNode } from "../actions/building";
import { removeSelected } from "../actions/editing";
import { goToSolved, nextSolved } from "../actions/going";
import { armed, enlarged, merging } from "../attention";
import { current, selected } from "../session";
import { isWrong } from "../state/nodes";
import type { NodeId } from "../state/steps";
import { COLUMN, centreOf, Lines, MARGIN, ROW, reaches, TreeItem } from "./Drawing";
import { folded, foldFinished, isFolded, layout, toggleFold, unfoldAll } from "./folding";
import { afterKey } from "./keys";
import type { Place } from "./layout";
import { useViewport, type Viewport, ZOOMS } from "./viewport";
import "./tree.css";

const KEY = { open: "Open", closed: "Closed", solved: "Solved", wrong: "Wrong" };

/** What is kept in sight round the selected node. */
const ROOM = { x: 2.5 * COLUMN, y: 2 * ROW };

const MOST_LANDMARKS = 200;

/** The nodes that an outline still shows. */
const isLandmark = ({ node }: Place) =>
  isWrong(node) || (node.finding.ending !== null && node.finding.ending !== "closed");

/** What the buttons of the tree on the page do, for the keys that are pressed outside it. */
export const treeCommands = { fit: () => {}, toSolved: () => {} };

export function TreePanel() {
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useViewport(frame);
  const { columns, rows } = layout.value;
  const size = {
    "--width": `${2 * MARGIN + (columns - 1) * COLUMN}px`,
    "--height": `${2 * MARGIN + (rows - 1) * ROW}px`,
  };
  function toSolved() {
    const [leaf, zoom] = [nextSolved(), viewport.zoom.value];
    const place = leaf && layout.value.placeOf(leaf);
    if (leaf && zoom < ZOOMS.legible) viewport.zoomBy(1 / zoom);
    // Selecting it would not bring it back into sight if it is selected already.
    if (place) viewport.reveal(centreOf(place), ROOM);
    goToSolved();
  }
  Object.assign(treeCommands, { fit: viewport.fit, toSolved });
  return (
    <section class="tree-panel" aria-labelledby="tree-title">
      <header>
        <h3 id="tree-title">
          Proof <span class="quiet">{counted(current().work.steps.length, "step")}</span>
        </h3>
        <Button look="plain small" aria-keyshortcuts="O" onClick={viewport.fit}>
          Fit
        </Button>
        <IconButton icon="minus" label="Zoom out" onClick={() => viewport.zoomBy(1 / ZOOMS.step)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => viewport.zoomBy(ZOOMS.step)} />
      </header>
      <div class="frame" ref={frame}>
        <div class="sheet" style={size}>
          <Nodes viewport={viewport} />
        </div>
      </div>
      <footer>
        <Button
          look="plain small"
          aria-keyshortcuts="G"
          aria-disabled={!nextSolved()}
          onClick={toSolved}
        >
          Solved leaf
        </Button>
        <Button look="plain small" onClick={() => (folded.value.size ? unfoldAll : foldFinished)()}>
          {folded.value.size ? "Unfold all" : "Fold finished"}
        </Button>
        <Button
          look="plain small"
          aria-keyshortcuts="W"
          onClick={() => (enlarged.value = !enlarged.value)}
        >
          {enlarged.value ? "Shrink" : "Enlarge"}
        </Button>
      </footer>
      <ul class="tree-legend" aria-hidden="true">
        {Object.entries(KEY).map(([mark, label]) => (
          <li key={mark} data-mark={mark}>
            {label}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Nodes({ viewport }: { viewport: Viewport }) {
  const tree = useRef<HTMLDivElement>(null);
  const isPicking = armed.value?.group === "merge";
  /** While branches are picked for a merge, the keyboard moves without selecting. */
  const roving = useSignal<Place | undefined>(undefined);
  const { places, placeOf } = layout.value;
  const isRoving = isPicking && roving.value && placeOf(roving.value.node) === roving.value;
  const here = (isRoving ? roving.value : placeOf(selected.value)) as Place;
  const isOutline = useComputed(() => viewport.zoom.value < ZOOMS.legible).value;
  const hadFocus = tree.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    viewport.reveal(centreOf(here), ROOM);
    const item = tree.current?.querySelector<HTMLElement>("[tabindex='0']");
    if (hadFocus) item?.focus({ preventScroll: true });
  }, [here]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = afterKey(layout.value, here, isFolded(here.node), event);
    if (next === "fold") toggleFold(here.node.id);
    else if (next && isPicking) roving.value = next;
    else if (next) pressNode(next.node.id);
    else if (event.key === "Enter" || event.key === " ") pressNode(here.node.id);
    else if (event.key === "Backspace") removeSelected();
    else if (event.key === "+" || event.key === "=") viewport.zoomBy(ZOOMS.step);
    else if (event.key === "-") viewport.zoomBy(1 / ZOOMS.step);
    else return;
    event.preventDefault();
  }

  function onClick({ target, x, y }: MouseEvent) {
    if (isOutline) viewport.zoomBy(1 / viewport.zoom.value, { x, y });
    const id = (target as Element).closest<HTMLElement>("[data-id]")?.dataset.id;
    if (id === undefined) return;
    if ((target as Element).matches(".fold")) return toggleFold(Number(id));
    roving.value = placeOf(current().tree.node(Number(id)));
    pressNode(Number(id));
  }

  const region = viewport.region.value;
  const drawn = places.filter((place) => place === here || reaches(place, region));
  const landmarks = new Set(isOutline ? drawn.filter(isLandmark).slice(0, MOST_LANDMARKS) : []);
  const items = isOutline ? drawn.filter((it) => it === here || landmarks.has(it)) : drawn;
  const chosen: readonly NodeId[] = isPicking ? merging.value : [selected.value.id];
  return (
    <div
      ref={tree}
      role="tree"
      aria-label="Proof tree"
      data-outline={isOutline || undefined}
      aria-multiselectable={isPicking || undefined}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      <Lines places={drawn} />
      {items.map((place) => (
        <TreeItem
          key={place.node.id}
          place={place}
          selected={chosen.includes(place.node.id)}
          current={place === here}
          folded={isFolded(place.node)}
        />
      ))}
    </div>
  );
}
