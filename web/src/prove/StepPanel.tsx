/** Under the board: the judgement of the selected step, or what a chosen rule is waiting for. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Waiting } from "../ui/Waiting";
import { finishing, type Suggestion, suggestion } from "./actions/help";
import { armed, isPhone, remark } from "./attention";
import { guidesDigit } from "./guide/steering";
import { StepActions } from "./StepActions";
import { allowedRules, current, selected } from "./session";
import { isWrong, type Node, needsRule, splitOf } from "./state/nodes";
import type { Rule } from "./state/report";
import { ENDINGS, headline, placements, sentence } from "./words";

export function StepPanel() {
  const [rule, suggested, node] = [armed.value, suggestion.value, selected.value];
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => words.current?.scrollTo(0, 0), [rule, suggested, node, remark.value]);
  return (
    <section class="step-panel" aria-label="This step">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div ref={words} class="words" role="status" tabIndex={0}>
        {finishing.value && <Waiting>Looking for a proof…</Waiting>}
        {remark.value && <p class="remark">{remark.value.text}</p>}
        {rule ? prompt(rule) : suggested ? advice(suggested) : <Judgement node={node} />}
      </div>
      <StepActions />
    </section>
  );
}

function prompt({ title, group, unit, summary }: Rule) {
  const unitSplit = guidesDigit()
    ? `Pick one of the places shown, or enter ${guidesDigit()}.`
    : `Each ${unit} shows 1 to 9: pick the digit to try there. Or enter it, for the selected cell’s ${unit}.`;
  const wanted = {
    direct: "Select a cell, and enter the digit that this rule puts there.",
    case: unit ? unitSplit : "Pick the empty cell in which to try all nine digits.",
    contradiction: "",
    merge: "In the tree, pick the ends of the branches to join.",
  };
  return (
    <p>
      <strong>{title}.</strong> {wanted[group]}{" "}
      {!isPhone.value && <span class="quiet">{summary}</span>}
    </p>
  );
}

function advice({ steps: [first, ...more], reason }: Suggestion) {
  const rule = current().rules.find(({ id }) => id === first.rule);
  const placed = first.changes.length && !more.length ? `, for ${placements(first)}` : "";
  return (
    <p>
      <strong>
        Try {rule?.title}
        {placed}.
      </strong>{" "}
      {sentence(reason)}
    </p>
  );
}

function Judgement({ node }: { node: Node }) {
  const { number, step, finding, children } = node;
  if (!step && children.length) {
    return (
      <p>
        <strong>The puzzle as given.</strong> Follow the steps with the arrows, or in the tree.
      </p>
    );
  }
  if (!step) {
    const canEnter = allowedRules("direct").length > 0;
    return (
      <p>
        {current().goal.howToMeet}{" "}
        {canEnter
          ? "Enter a digit and name its rule, or choose a rule."
          : "Choose a rule to begin."}
      </p>
    );
  }
  return (
    <>
      <p>
        <strong>
          Step {number}: {headline(node)}
        </strong>{" "}
        {finding.ending && <span class="quiet">· {ENDINGS[finding.ending]}</span>}
      </p>
      {needsRule(node) ? <p>Now name the rule that justifies it.</p> : <Verdict node={node} />}
    </>
  );
}

/** A case is one of several, most of them false, so it is never called right. */
function Verdict({ node }: { node: Node }) {
  const { finding, rule } = node;
  if (rule?.group === "case" && finding.right) {
    const cases = splitOf(node);
    return (
      <p class="verdict case">
        <strong>
          Case {cases.indexOf(node) + 1} of {cases.length}.
        </strong>{" "}
        {sentence(finding.clash?.reason ?? finding.reason)}
      </p>
    );
  }
  return (
    <p class={isWrong(node) ? "verdict wrong" : "verdict right"}>
      <strong>{isWrong(node) ? "Wrong." : "Right."}</strong> {sentence(finding.reason)}{" "}
      <span class="quiet">({rule?.title})</span>
    </p>
  );
}
