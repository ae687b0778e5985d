/** The proof tree. Only the nodes in sight are in the page, so its size hardly matters. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { armed, merging, pressNode, removeSelected } from "../moves";
import { current, selected } from "../session";
import type { NodeId } from "../state/steps";
import { counted } from "../words";
import { COLUMN, centreOf, Lines, MARGIN, ROW, reaches, TreeItem } from "./Drawing";
import { folded, foldFinished, isFolded, layout, toggleFold, unfoldAll } from "./folding";
import { afterKey } from "./keys";
import type { Place } from "./layout";
import { useViewport, type Viewport, ZOOMS } from "./viewport";
import "./tree.css";

const KEY = { open: "Open", closed: "Closed", solved: "Solved", wrong: "Wrong" };

export function TreePanel() {
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useViewport(frame);
  const { columns, rows } = layout.value;
  const size = {
    "--width": `${2 * MARGIN + (columns - 1) * COLUMN}px`,
    "--height": `${2 * MARGIN + (rows - 1) * ROW}px`,
  };
  return (
    <section class="tree-panel" aria-labelledby="tree-title">
      <header>
        <h3 id="tree-title">
          Proof <span class="quiet">{counted(current().work.steps.length, "step", "steps")}</span>
        </h3>
        <Button look="plain small" onClick={() => (folded.value.size ? unfoldAll : foldFinished)()}>
          {folded.value.size ? "Unfold all" : "Fold finished"}
        </Button>
        <IconButton icon="minus" label="Zoom out" onClick={() => viewport.zoomBy(1 / ZOOMS.step)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => viewport.zoomBy(ZOOMS.step)} />
      </header>
      <div class="frame" ref={frame}>
        <div class="sheet" style={size}>
          <Nodes viewport={viewport} />
        </div>
      </div>
      <ul class="legend" aria-hidden="true">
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
  const hadFocus = tree.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    viewport.reveal(centreOf(here), { x: 2.5 * COLUMN, y: 2 * ROW });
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
    else if (event.key === "Delete" || event.key === "Backspace") removeSelected();
    else if (event.key === "+" || event.key === "=") viewport.zoomBy(ZOOMS.step);
    else if (event.key === "-") viewport.zoomBy(1 / ZOOMS.step);
    else return;
    event.preventDefault();
  }

  function onClick({ target }: MouseEvent) {
    const id = (target as Element).closest<HTMLElement>("[data-id]")?.dataset.id;
    if (id === undefined) return;
    if ((target as Element).matches(".fold")) return toggleFold(Number(id));
    roving.value = placeOf(current().tree.node(Number(id)));
    pressNode(Number(id));
  }

  const region = viewport.region.value;
  const drawn = places.filter((place) => place === here || reaches(place, region));
  const chosen: readonly NodeId[] = isPicking ? merging.value : [selected.value.id];
  return (
    <div
      ref={tree}
      role="tree"
      aria-label="Proof tree"
      aria-multiselectable={isPicking || undefined}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      <Lines places={drawn} />
      {drawn.map((place) => (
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
