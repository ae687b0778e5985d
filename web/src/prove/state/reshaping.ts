/** Taking a step out of the middle of a proof, or putting one in, and keeping those that follow. */
import { type Edit, type NodeId, type Step, withDescendants } from "./steps";

type Change = Pick<Edit, "removed" | "added">;

/** The step goes, and those that followed it now follow its parent. It must have only one. */
export function withoutStep(steps: readonly Step[], gone: Step): Change {
  const followers = steps.filter(({ parents }) => parents.includes(gone.id));
  const added = followers.map((step) => {
    const parents = step.parents.flatMap((parent) => (parent === gone.id ? gone.parents : parent));
    return { ...step, parents: [...new Set(parents)] };
  });
  return { removed: [gone, ...followers], added };
}

/**
 * The new step goes between its parent and all that followed that. It has the highest id so far,
 * and a step's id must be above its parents', so those that follow are given new ids.
 */
export function withStepInserted(steps: readonly Step[], fresh: Step): Change {
  const parent = fresh.parents[0] as NodeId;
  const removed = withDescendants(steps, [parent]).filter(({ id }) => id !== parent);
  const renamed = new Map(removed.map(({ id }, index) => [id, fresh.id + 1 + index]));
  renamed.set(parent, fresh.id);
  const newId = (id: NodeId) => renamed.get(id) ?? id;
  const moved = removed.map((it) => ({ ...it, id: newId(it.id), parents: it.parents.map(newId) }));
  return { removed, added: [fresh, ...moved] };
}
