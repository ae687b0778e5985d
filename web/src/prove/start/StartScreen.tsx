import { useSignal } from "@preact/signals";
import { LEVELS, levelName } from "../../engine/puzzle";
import { Button } from "../../ui/Button";
import { pickFile } from "../../ui/transfer";
import { LESSONS, lessonOf } from "../guide/course";
import { FIRST_PROOF } from "../guide/firstProof";
import { judged } from "../session";
import {
  choosing,
  failure,
  openFile,
  openGenerated,
  openLink,
  openText,
  savedProofs,
} from "./opening";
import { SavedProofs } from "./SavedProofs";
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
          <Button look="primary" onClick={() => openLink(FIRST_PROOF)}>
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
      {!hidden && <Course />}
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

function Course() {
  const proved = savedProofs().filter(({ value }) => value.proved);
  const done = new Set(proved.map(({ value }) => lessonOf(value.exercise)));
  return (
    <section>
      <h3>Five short exercises</h3>
      <div class="button-row">
        {LESSONS.map((lesson, index) => (
          <Button key={lesson.title} onClick={() => openLink(lesson.link)}>
            {index + 1}. {lesson.title} {done.has(lesson) && <span class="proved">Proved</span>}
          </Button>
        ))}
      </div>
    </section>
  );
}
