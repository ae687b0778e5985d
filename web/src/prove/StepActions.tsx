/** The way forward from the selected step: one row of buttons, which fits the narrowest phone. */

import { Button, IconButton } from "../ui/Button";
import { counted } from "../ui/words";
import { chooseRule, merge } from "./actions/building";
import { mendSplit, removeSelected } from "./actions/editing";
import {
  along,
  goBack,
  goForward,
  goToMistake,
  goToOpen,
  nextMistake,
  nextOpen,
} from "./actions/going";
import { acceptSuggestion, finishing, suggestion } from "./actions/help";
import { armed, dialog, disarm, isPhone, merging, remark } from "./attention";
import { allowedRules, command, current, selected, undo } from "./session";
import { isWrong, type Node, needsRule } from "./state/nodes";

const REPEATED_NUMBERS = "SUDO-CONT-0005";

/** The label is the key, so that a button with a new meaning never inherits the focus of another. */
function action(label: string, run: () => void, look = "", disabled = false) {
  return (
    <Button key={label} look={`small ${look}`} aria-disabled={disabled || undefined} onClick={run}>
      {label}
    </Button>
  );
}

export function StepActions() {
  return <div class="button-row">{pending() ?? usual(selected.value)}</div>;
}

/** The answers to whatever is waiting for one. */
function pending() {
  if (armed.value) {
    const picked = merging.value.length;
    const label = `Merge ${counted(picked, "branch", "branches")}`;
    return [
      armed.value.group === "merge" && action(label, merge, "primary", picked < 2),
      action("Cancel", disarm),
    ];
  }
  if (suggestion.value) {
    const leave = () => (suggestion.value = undefined);
    return [action("Take this step", acceptSuggestion, "primary"), action("Leave it to me", leave)];
  }
  if (finishing.value) return action("Stop", () => finishing.value?.abort());
  const direct = allowedRules("direct");
  if (
    isPhone.value &&
    needsRule(selected.value) &&
    selected.value.step?.changes.length &&
    direct.length
  ) {
    return direct.map((rule) => action(rule.title, () => chooseRule(rule), "primary wide"));
  }
}

function usual(node: Node) {
  return (
    <>
      <IconButton icon="back" label="Previous step" aria-disabled={!along(-1)} onClick={goBack} />
      <IconButton icon="forward" label="Next step" aria-disabled={!along(1)} onClick={goForward} />
      {remark.value?.undoable ? action("Undo that", command(undo)) : null}
      {wayForward(node)}
      <span class="spacer" />
      {node.step && !remark.value?.undoable && (
        <IconButton icon="trash" label="Delete" onClick={removeSelected} />
      )}
      {current().work.steps.length > 0 && (
        <IconButton icon="pencil" label="Edit this step" onClick={() => (dialog.value = "edit")} />
      )}
    </>
  );
}

function wayForward(node: Node) {
  const { work, proved } = current();
  const isElsewhere = (found: Node | undefined) => found && found !== node;
  const repeated = allowedRules().find(({ id }) => id === REPEATED_NUMBERS);
  if (node.finding.clash && node.finding.ending && repeated && work.exercise.help && !proved) {
    return action("Close branch", () => chooseRule(repeated));
  }
  if (isWrong(node) && node.rule?.group === "case") return action("Mend split", mendSplit);
  if (isElsewhere(nextMistake())) return action("Next mistake", goToMistake);
  return !proved && isElsewhere(nextOpen()) && action("Next open", goToOpen);
}
