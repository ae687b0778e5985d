import type { HintStep } from "./hints";

interface Props {
  step: HintStep;
  /** From 0. */
  number: number;
  count: number;
  /** The name of the cell that the hint fills. */
  goal?: string;
}

/** A step's technique, as a link to its lesson, and its place in the hint. */
export function StepHeading({ step, number, count, goal }: Props) {
  return (
    <p class="step-heading">
      {count > 1 && (
        <span class="quiet">
          Step {number + 1} of {count}
          {goal && `, to ${goal}`}{" "}
        </span>
      )}
      <a href={`#learn=${step.technique}`} title="Open the lesson">
        {step.title}
      </a>
    </p>
  );
}
