import { pythonState } from "../../engine/python";
import { Words } from "../../telling/Words";
import { Button } from "../../ui/Button";
import { Waiting } from "../../ui/Waiting";
import { counted } from "../../ui/words";
import { Card } from "../Card";
import { game } from "../session";
import { contentOf, type Game } from "../state/game";
import {
  type Advice,
  type AdviceOf,
  advice,
  dismissAdvice,
  markWrongDigits,
  rewindAndSay,
} from "./advice";
import { askForHint, askWhyNot, fetchHint } from "./hinting";
import { Deduction, Refutation } from "./Walks";

export function AdvicePanel() {
  const now = advice.value;
  return (
    <Card subject={now} onDismiss={dismissAdvice}>
      {now && <Content advice={now} />}
    </Card>
  );
}

function Content({ advice }: { advice: Advice }) {
  switch (advice.kind) {
    case "waiting":
      return (
        <Waiting>{pythonState.value === "ready" ? "Thinking…" : "Loading the hints…"}</Waiting>
      );
    case "failed":
      return (
        <>
          <p>Hints could not be loaded. The rest of the game works without them.</p>
          <div class="button-row">
            <Button look="small primary" onClick={advice.retry}>
              Retry
            </Button>
          </div>
        </>
      );
    case "declined":
      return <Declined {...advice} />;
    case "why-not":
      return <Refutation {...advice} />;
    case "refused":
      return (
        <>
          <p>No hint yet: the board holds a wrong digit, and it would spoil any reasoning.</p>
          <Remedies marking />
        </>
      );
    case "full":
      return (
        <>
          <p>The grid is full, but something in it is wrong.</p>
          <Remedies marking />
        </>
      );
    case "remark":
      return <p>{advice.text}</p>;
    case "check":
      return <Checked {...advice} />;
    case "hint":
      return advice.stage < 3 ? <Nudge {...advice} /> : <Deduction {...advice} />;
  }
}

function Checked({ wrong, shown }: AdviceOf<"check">) {
  const current = game.value as Game;
  const { cellName, symbol } = current.layout;
  if (wrong.length === 0) return <p>No digits differ from the solution. So far, so good.</p>;
  const count = counted(wrong.length, "digit differs", "digits differ");
  return shown ? (
    <>
      <p>
        <strong>{count}</strong> from the solution:
      </p>
      <ul class="inline">
        {wrong.map((cell) => (
          <li key={cell}>
            <Button look="small" onClick={() => askWhyNot(cell)}>
              Why not {symbol(contentOf(current, cell).digit)} in {cellName(cell)}?
            </Button>
          </li>
        ))}
      </ul>
      <Remedies />
    </>
  ) : (
    <>
      <p>
        <strong>{count}</strong> from the solution.
      </p>
      <p class="quiet">Press Check again to mark {wrong.length === 1 ? "it" : "them"}.</p>
    </>
  );
}

function Remedies({ marking = false }) {
  return (
    <div class="button-row">
      {marking && (
        <Button look="small" onClick={markWrongDigits}>
          Show me
        </Button>
      )}
      <Button look="small" icon="rewind" onClick={rewindAndSay}>
        Rewind to first mistake
      </Button>
    </div>
  );
}

function Declined({ reason, fromNotes }: AdviceOf<"declined">) {
  return (
    <>
      <p>No hint: {reason}.</p>
      {fromNotes && (
        <div class="button-row">
          <Button look="small" onClick={() => fetchHint(false)}>
            Hint without my notes
          </Button>
        </div>
      )}
    </>
  );
}

/** More characters than this would be cut off above a short phone’s tools. */
const LONGEST_NUDGE = 90;

function Nudge({ hint, stage }: AdviceOf<"hint">) {
  const text = stage === 1 ? hint.naming : hint.pointer.text;
  const more = stage === 1 ? "where" : "how";
  const lesson = <a href={`#learn=${hint.technique}`}>learn the technique</a>;
  if (text.length > LONGEST_NUDGE) {
    return (
      <div class="walk walking">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
        <p class="told sentence nudge" tabIndex={0}>
          <Words text={text} />
        </p>
        <div class="paging">
          {stage === 1 && <span class="quiet">Or {lesson}.</span>}
          <span class="actions" />
          <Button look="small primary" onClick={askForHint}>
            Show {more}
          </Button>
        </div>
      </div>
    );
  }
  return (
    <>
      <p class="words">
        <Words text={text} />
      </p>
      <p class="quiet">
        Press Hint again to see {more}
        {stage === 1 && <>, or {lesson}</>}.
      </p>
    </>
  );
}
