/** Under the board: the judgement of the selected step, or what a chosen rule is waiting for. */
import { Button, IconButton } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import { acceptSuggestion, type Suggestion, suggestion } from "./help";
import {
  armed,
  disarm,
  goTo,
  merge,
  merging,
  nextMistake,
  nextOpen,
  remark,
  removeSelected,
  rename,
} from "./moves";
import { current, selected } from "./session";
import { isWrong, type Node, needsRule } from "./state/nodes";
import type { Rule } from "./state/report";
import { counted, ENDINGS, headline, placements, sentence } from "./words";

export function StepPanel() {
  const [rule, suggested, node] = [armed.value, suggestion.value, selected.value];
  return (
    <section class="step-panel" aria-label="This step">
      <Stepper node={node} />
      <div role="status">
        {remark.value && <p class="remark">{remark.value}</p>}
        {rule ? prompt(rule) : suggested ? advice(suggested) : <Judgement node={node} />}
      </div>
      <div class="button-row">
        {rule ? <Pending rule={rule} /> : suggested ? <Offer /> : <Remedies node={node} />}
      </div>
    </section>
  );
}

/** Reads the proof in order without the tree, which a small screen cannot show beside the board. */
function Stepper({ node }: { node: Node }) {
  const along = (by: number) => current().tree.inOrder[node.number + by];
  const button = (by: number, icon: IconName, label: string) => (
    <IconButton
      icon={icon}
      label={label}
      aria-disabled={!along(by)}
      onClick={() => goTo(() => along(by))}
    />
  );
  return (
    <div class="stepper">
      {button(-1, "back", "Previous step")}
      {button(1, "forward", "Next step")}
    </div>
  );
}

function prompt({ title, group, unit }: Rule) {
  const wanted = {
    direct: "Select a cell, and enter the digit that this rule puts there.",
    case: unit
      ? `Each ${unit} now shows the digits 1 to 9. Pick the digit to try, in the ${unit} to try it in.`
      : "Pick the empty cell in which to try all nine digits.",
    contradiction: "",
    merge: "In the tree, pick the ends of the branches to join.",
  };
  return (
    <p>
      <strong>{title}.</strong> {wanted[group]}
    </p>
  );
}

function advice({ steps: [first, ...more], reason }: Suggestion) {
  const rule = current().rules.find(({ id }) => id === first?.rule);
  const placed = first?.changes.length && !more.length ? `, for ${placements(first)}` : "";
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
  if (!step) {
    return children.length ? (
      <p>
        <strong>The puzzle as given.</strong> Follow the steps with the arrows, or in the tree.
      </p>
    ) : (
      <p>Enter a digit and name the rule that forces it, or choose a rule to begin.</p>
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
      {needsRule(node) ? (
        <p>Now name the rule that justifies it.</p>
      ) : (
        <p class={isWrong(node) ? "verdict wrong" : "verdict right"}>
          <strong>{isWrong(node) ? "Wrong." : "Right."}</strong> {sentence(finding.reason)}
        </p>
      )}
    </>
  );
}

function Pending({ rule }: { rule: Rule }) {
  const picked = merging.value.length;
  return (
    <>
      {rule.group === "merge" && (
        <Button look="small primary" aria-disabled={picked < 2} onClick={merge}>
          Merge {counted(picked, "branch", "branches")}
        </Button>
      )}
      <Button look="small" onClick={disarm}>
        Cancel
      </Button>
    </>
  );
}

function Offer() {
  return (
    <>
      <Button look="small primary" onClick={acceptSuggestion}>
        Take this step
      </Button>
      <Button look="small" onClick={() => (suggestion.value = undefined)}>
        Leave it to me
      </Button>
    </>
  );
}

function Remedies({ node }: { node: Node }) {
  const { rules, work, proved } = current();
  const group = node.rule?.group;
  const others = rules.filter(
    (rule) => rule === node.rule || (rule.group === group && work.exercise.rules.includes(rule.id)),
  );
  const elsewhere = (found: Node | undefined) => found && found !== node;
  return (
    <>
      {node.rule && (
        <select
          class="field"
          aria-label="This step’s rule"
          value={node.rule.id}
          onChange={(event) => rename(event.currentTarget.value)}
        >
          {others.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      )}
      {node.step && (
        <Button look="small" onClick={removeSelected}>
          Delete
        </Button>
      )}
      {elsewhere(nextMistake()) ? (
        <Button look="small" onClick={() => goTo(nextMistake)}>
          Next mistake
        </Button>
      ) : (
        !proved &&
        elsewhere(nextOpen()) && (
          <Button look="small" onClick={() => goTo(nextOpen)}>
            Next open
          </Button>
        )
      )}
    </>
  );
}
