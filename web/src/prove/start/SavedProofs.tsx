import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { python } from "../../engine/python";
import { BackupButtons } from "../../shell/BackupButtons";
import { offerUndo } from "../../shell/notices";
import { IconButton } from "../../ui/Button";
import { DeleteButton } from "../../ui/DeleteButton";
import { counted } from "../../ui/words";
import { currentId, proofs, rename } from "../session";
import type { Work } from "../state/steps";
import { resume, savedProofs } from "./opening";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Without a name or a tag, a proof goes by its goal's cells and the first row of its puzzle. */
function nameOf({ name, exercise: { tag, cells, givens } }: Work): string {
  const about = cells ? `${cells.replaceAll(":", " = ")} in puzzle` : "Puzzle";
  return name || tag || `${about} ${givens.slice(0, 9)}`;
}

export function SavedProofs() {
  /** What the last action did. Each new one also redraws the list. */
  const outcome = useSignal({ text: "" });
  const say = (text: string) => (outcome.value = { text });
  return (
    <section>
      <h3>Saved proofs</h3>
      <ul>
        {savedProofs().map(({ id, value }) => (
          <Saved key={id} id={id} work={value} redraw={() => say("")} />
        ))}
      </ul>
      <p class="quiet">
        Proofs are saved in this browser from their first step, and exported with your games.
      </p>
      <BackupButtons noun="proof" count={() => savedProofs().length} onOutcome={say} />
      <p role="status">{outcome.value.text}</p>
    </section>
  );
}

function Saved({ id, work, redraw }: { id: string; work: Work; redraw: () => void }) {
  const renaming = useSignal(false);
  const name = nameOf(work);
  const isProved = useProved(work);

  function remove() {
    const restore = proofs.remove(id);
    redraw();
    offerUndo(`deleted ${id}`, `Deleted ${name}, of ${counted(work.steps.length, "step")}.`, () => {
      restore();
      redraw();
    });
  }

  function keepName(text: string) {
    if (!renaming.value) return;
    renaming.value = false;
    if (text.trim() !== name) rename(id, text.trim());
    redraw();
  }

  function onKeyDown(event: KeyboardEvent) {
    const field = event.currentTarget as HTMLInputElement;
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    keepName(event.key === "Enter" ? field.value : name);
    field.closest("li")?.querySelector<HTMLElement>(".square")?.focus();
  }

  return (
    <li>
      {renaming.value ? (
        <input
          class="field"
          aria-label="The proof’s name"
          defaultValue={name}
          maxLength={80}
          ref={selectText}
          onKeyDown={onKeyDown}
          onBlur={(event) => keepName(event.currentTarget.value)}
        />
      ) : (
        <button type="button" class="saved" onClick={() => resume(id)}>
          <strong>{name}</strong>{" "}
          <span class="quiet">
            {counted(work.steps.length, "step")} · {WHEN.format(work.savedAt)}
          </span>{" "}
          {isProved !== undefined && (
            <span class={isProved ? "proved" : "quiet"}>
              {isProved ? "Proved" : "· Not yet proved"}
            </span>
          )}
        </button>
      )}
      <IconButton
        key="rename"
        icon="pencil"
        label={`Rename ${name}`}
        onClick={() => (renaming.value = true)}
      />
      {id === currentId() ? (
        <span class="quiet">Open</span>
      ) : (
        <DeleteButton name={name} onDelete={remove} />
      )}
    </li>
  );
}

function selectText(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}

/** Version 1 did not save whether a proof is complete, so Python is asked about such a one. */
function useProved({ proved, exercise, steps }: Work): boolean | undefined {
  const asked = useSignal<boolean | undefined>(undefined);
  useEffect(() => {
    if (proved !== undefined) return;
    python<boolean>("proofs.is_proved", { exercise, steps }).then(
      (answer) => (asked.value = answer),
      () => undefined, // Opening the proof will say what is wrong.
    );
  }, [proved]);
  return proved ?? asked.value;
}
