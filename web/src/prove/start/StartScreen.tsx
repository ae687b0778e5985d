import { useSignal } from "@preact/signals";
import { LEVELS, levelName } from "../../engine/puzzle";
import { BackupButtons } from "../../shell/BackupButtons";
import { Button } from "../../ui/Button";
import { DeleteButton } from "../../ui/DeleteButton";
import { pickFile } from "../../ui/transfer";
import { currentId, judged, proofs } from "../session";
import type { Work } from "../state/steps";
import { counted } from "../words";
import {
  choosing,
  failure,
  openFile,
  openGenerated,
  openGuide,
  openText,
  resume,
  savedProofs,
} from "./opening";
import "./start.css";

/** It is hidden while something opens, not removed, so that a refusal finds the text still there. */
export function StartScreen({ hidden }: { hidden: boolean }) {
  const text = useSignal("");
  return (
    <div class="proof-start" hidden={hidden}>
      <header>
        <h2>Prove it</h2>
        <p>
          Show, step by step, why a puzzle has the solution that it has. Each step is checked as you
          make it, and the result opens in LEGUP.
        </p>
        <div class="button-row">
          <Button look="primary" onClick={openGuide}>
            Your first proof, in three minutes
          </Button>
          {judged.value && (
            <Button onClick={() => (choosing.value = false)}>Back to the proof</Button>
          )}
        </div>
      </header>
      {failure.value && (
        <div class="failure" role="alert">
          <p>{failure.value.text}</p>
          <Button look="small" onClick={failure.value.retry}>
            Retry
          </Button>
        </div>
      )}
      <section>
        <h3>A new puzzle</h3>
        <div class="button-row">
          {LEVELS.map((level) => (
            <Button key={level} onClick={() => openGenerated(level)}>
              {levelName(level)}
            </Button>
          ))}
        </div>
      </section>
      <section>
        <h3>One of your own</h3>
        <textarea
          class="field"
          rows={2}
          aria-label="A puzzle as text"
          placeholder="Paste a line, a grid or a link"
          spellcheck={false}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
        <div class="button-row">
          <Button disabled={!text.value.trim()} onClick={() => openText(text.value)}>
            Open the text
          </Button>
          <Button icon="upload" onClick={() => pickFile("", openFile)}>
            Open a LEGUP file
          </Button>
          <span class="quiet">or drop one on this page</span>
        </div>
      </section>
      {!hidden && <SavedProofs />}
    </div>
  );
}

function SavedProofs() {
  /** What the last action did. Each new one also redraws the list. */
  const outcome = useSignal({ text: "" });
  const say = (text: string) => (outcome.value = { text });

  function remove(id: string) {
    proofs.remove(id);
    say("The proof was deleted.");
  }

  return (
    <section>
      <h3>Saved proofs</h3>
      <ul>
        {savedProofs().map(({ id, value }) => (
          <li key={id}>
            <button type="button" class="saved" onClick={() => resume(id)}>
              <strong>{nameOf(value)}</strong>{" "}
              <span class="quiet">
                {counted(value.steps.length, "step", "steps")} · {WHEN.format(value.savedAt)}
              </span>
            </button>
            {id === currentId() ? (
              <span class="quiet">Open</span>
            ) : (
              <DeleteButton name={nameOf(value)} onDelete={() => remove(id)} />
            )}
          </li>
        ))}
      </ul>
      <p class="quiet">
        Proofs are saved in this browser as you work, and exported with your games.
      </p>
      <BackupButtons noun="proof" count={() => savedProofs().length} onOutcome={say} />
      <p role="status">{outcome.value.text}</p>
    </section>
  );
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const nameOf = ({ exercise }: Work) =>
  exercise.tag || `Puzzle of ${exercise.givens.replaceAll(".", "").length} givens`;
