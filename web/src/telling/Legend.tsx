/** What the colours, shapes and arrows of a drawn step mean. */
import { useSignal } from "@preact/signals";
import type { Role } from "../board/square";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Inference } from "./inference";

const ROLES: Record<Role, string> = {
  pattern: "The pattern: a pivot, a fish’s corner, or one colour",
  second: "Its other half: a pincer, a case to try, or the other colour",
  fin: "An extra candidate, such as a fin",
  placed: "A digit on the board that counts",
  gone: "Already ruled out",
  "supposed-on": "Supposed true, for now",
  "supposed-off": "Supposed false, for now",
  on: "Would then be true",
  off: "Would then be false",
  eliminated: "Proved false: remove it",
  answer: "Proved true: write it in",
};

const OTHERS = {
  strong: ["Strong link: if not this, then that", (it) => it.links.some((link) => link.strong)],
  weak: ["Weak link: if this, then not that", (it) => it.links.some((link) => !link.strong)],
  unit: ["The unit that the argument starts from", (it) => it.unit_ids.length > 0],
  cover: ["A unit that it acts on", (it) => it.cover_ids.length > 0],
  evidence: ["A cell to look at", (it) => it.cells.length > 0],
  set: ["Cells that act as one", (it) => it.sets.length > 0],
} satisfies Record<string, [string, (inference: Inference) => boolean]>;

/** Without inferences, it lists every sign. */
export function Legend({ inferences }: { inferences?: readonly Inference[] }) {
  const used = (uses: (inference: Inference) => boolean) => inferences?.some(uses) ?? true;
  const roles = Object.entries(ROLES).filter(([role]) => used((it) => rolesIn(it).includes(role)));
  const others = Object.entries(OTHERS).filter(([, [, uses]]) => used(uses));
  return (
    <ul class="legend" aria-label="Legend">
      {roles.map(([role, meaning]) => (
        <li key={role}>
          <span class="sign" aria-hidden="true">
            <span class={role === "placed" ? "digit placed" : `note ${role}`}>5</span>
          </span>
          {meaning}
        </li>
      ))}
      {others.map(([name, [meaning]]) => (
        <li key={name}>
          <span class={`sign sign-${name}`} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}

interface ButtonProps {
  inferences: readonly Inference[];
  eureka?: string;
}

export function LegendButton({ inferences, eureka }: ButtonProps) {
  const open = useSignal(false);
  return (
    <>
      <Button look="small plain" title="What the colours mean" onClick={() => (open.value = true)}>
        Legend
      </Button>
      {open.value && (
        <Dialog title="Legend" onClose={() => (open.value = false)}>
          <Legend inferences={inferences} />
          {eureka && (
            <div>
              <h3>For the forums</h3>
              <code class="eureka">{eureka}</code>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}

const rolesIn = ({ marks, eliminations, placements }: Inference): string[] => [
  ...marks.map(([, , role]) => role),
  ...eliminations.map(() => "eliminated"),
  ...placements.map(() => "answer"),
];
