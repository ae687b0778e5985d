import { pythonState } from "../../engine/python";
import { Button, IconButton } from "../../ui/Button";
import { Waiting } from "../../ui/Waiting";
import { Card } from "../Card";
import { game } from "../session";
import type { Game } from "../state/game";
import { WhyLink } from "../WhyLink";
import {
  type Advice,
  advice,
  askForHint,
  dismissAdvice,
  goalOf,
  markWrongDigits,
  rewindAndSay,
  showStep,
  takeHint,
} from "./advice";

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
            <Button look="small primary" onClick={askForHint}>
              Retry
            </Button>
          </div>
        </>
      );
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

function Checked({ wrong, shown }: Extract<Advice, { kind: "check" }>) {
  if (wrong.length === 0) return <p>No digits differ from the solution. So far, so good.</p>;
  const count = wrong.length === 1 ? "1 digit differs" : `${wrong.length} digits differ`;
  return shown ? (
    <>
      <p>
        <strong>{count}</strong> from the solution:
      </p>
      <ul class="inline">
        {wrong.map((cell) => (
          <li key={cell}>
            {game.value?.layout.cellName(cell)} <WhyLink game={game.value as Game} cell={cell} />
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

type HintAdvice = Extract<Advice, { kind: "hint" }>;

function Nudge({ hint, stage }: HintAdvice) {
  return (
    <>
      <p class="words">{stage === 1 ? hint.naming : hint.pointing}</p>
      <p class="quiet">
        Press Hint again to see {stage === 1 ? "where" : "how"}
        {stage === 1 && (
          <>
            , or <a href={`#learn=${hint.technique}`}>learn the technique</a>
          </>
        )}
        .
      </p>
    </>
  );
}

function Deduction({ hint, index }: HintAdvice) {
  const { title, step } = hint.steps[index] ?? {};
  const { cell, digit } = goalOf(hint);
  const count = hint.steps.length;
  return (
    <>
      <p class="words">
        {count > 1 && (
          <span class="quiet progress">
            Step {index + 1} of {count}, towards {digit} in {game.value?.layout.cellName(cell)}{" "}
          </span>
        )}
        <strong>
          <a href={`#learn=${step?.technique}`} title="Open the lesson">
            {title}
          </a>
          .
        </strong>{" "}
        {step?.text}
      </p>
      <div class="button-row">
        {index + 1 < count ? (
          <Button look="small primary" onClick={() => showStep(index + 1)}>
            Next step
          </Button>
        ) : (
          <Button look="small primary" onClick={() => takeHint(hint)}>
            Place {digit}
          </Button>
        )}
        {index > 0 && (
          <IconButton
            look="small square"
            icon="back"
            label="Previous step"
            onClick={() => showStep(index - 1)}
          />
        )}
        <WhyLink game={game.value as Game} cell={cell} />
      </div>
    </>
  );
}
