/** The site's views. One is shown when the fragment has its key, and the game when none is. */
import type { ComponentType } from "preact";

export interface View {
  key: string;
  label: string;
  /** A dynamic import, so that the game's first load does not grow. */
  load: () => Promise<ComponentType>;
}

export const VIEWS: readonly View[] = [
  {
    key: "learn",
    label: "Learn",
    load: async () => (await import("../learn/LearnView")).LearnView,
  },
  {
    key: "prove",
    label: "Prove",
    load: async () => (await import("../prove/ProveView")).ProveView,
  },
];
