/** The cards that are walked one inference at a time. */
import { inferencesOf, stepAt } from "../../telling/hints";
import { StepHeading } from "../../telling/StepHeading";
import { Walk } from "../../telling/Walk";
import { Button } from "../../ui/Button";
import { game, play } from "../session";
import type { Game } from "../state/game";
import { applyToNotes } from "../state/taught";
import { WhyLink } from "../WhyLink";
import { type AdviceOf, advice, markWrongDigits } from "./advice";
import { goalOf, kindOfCandidates, showInference, takeHint } from "./hinting";
import "./advice.css";

/** With this many inferences of a step still to come, its conclusion is offered at once. */
const WORTH_SKIPPING = 3;

export function Deduction({ hint, index }: AdviceOf<"hint">) {
  const current = game.value as Game;
  const inferences = inferencesOf(hint.steps);
  const { step, number, end } = stepAt(hint.steps, index);
  const { cell, digit } = goalOf(hint);
  const changed = step.removed.map(([each]) => each);
  const apply = (it: Game) => applyToNotes(it, changed, kindOfCandidates());
  const applied = apply(current) === current;
  return (
    <Walk
      {...{ inferences, index }}
      onIndex={showInference}
      heading={
        <StepHeading
          {...{ step, number }}
          count={hint.steps.length}
          goal={current.layout.cellName(cell)}
        />
      }
      eureka={step.eureka}
    >
      {end - index >= WORTH_SKIPPING && (
        <Button look="small plain" onClick={() => showInference(end)}>
          Skip ahead
        </Button>
      )}
      {index === end && changed.length > 0 && (
        <Button look="small" aria-disabled={applied} onClick={() => play(apply)}>
          {applied ? "Notes updated" : "Update notes"}
        </Button>
      )}
      {index === inferences.length - 1 && (
        <>
          <WhyLink game={current} cell={cell} />
          <Button look="small primary" onClick={() => takeHint(hint)}>
            Place {current.layout.symbol(digit)}
          </Button>
        </>
      )}
    </Walk>
  );
}

export function Refutation(now: AdviceOf<"why-not">) {
  const { cell, argument, index } = now;
  const { inferences } = argument;
  const current = game.value as Game;
  return (
    <Walk
      {...{ inferences, index }}
      onIndex={(to) => (advice.value = { ...now, index: to })}
      heading={<p class="step-heading quiet">Why {current.layout.cellName(cell)} is wrong</p>}
      onward={{ label: "Done", go: markWrongDigits }}
    >
      {index === inferences.length - 1 && <WhyLink game={current} cell={cell} />}
    </Walk>
  );
}
