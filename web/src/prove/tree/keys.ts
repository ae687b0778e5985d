/** The keys of an ARIA tree, and Shift with an arrow to go sideways along a row of the drawing. */
import type { Layout, Place } from "./layout";

export type TreeKey = Pick<KeyboardEvent, "key" | "shiftKey">;

/** Where a key leads, or that it folds or unfolds the node; nothing, if it is not the tree's. */
export function afterKey(
  { places, placeOf }: Layout,
  here: Place,
  folded: boolean,
  { key, shiftKey }: TreeKey,
): Place | "fold" | undefined {
  const { children, holder } = here.node;
  const along = (by: number) => places[places.indexOf(here) + by] ?? here;
  const beside = (way: number) =>
    places
      .filter(({ x, y }) => y === here.y && way * (x - here.x) > 0)
      .sort((a, b) => way * (a.x - b.x))[0] ?? here;
  switch (key) {
    case "ArrowDown":
      return along(1);
    case "ArrowUp":
      return along(-1);
    case "Home":
      return places[0];
    case "End":
      return places.at(-1);
    case "ArrowRight":
      if (shiftKey) return beside(1);
      return folded ? "fold" : ((children[0] && placeOf(children[0])) ?? here);
    case "ArrowLeft":
      if (shiftKey) return beside(-1);
      return children.length && !folded ? "fold" : ((holder && placeOf(holder)) ?? here);
  }
}
