import { untracked } from "@preact/signals";
import { chooseRule } from "../actions/building";
import { armed, dialog } from "../attention";
import { allowedRules, current } from "../session";
import type { Group, Rule } from "../state/report";
import { RULE_KEYS } from "./keys";
import { RulePicture } from "./RulePicture";
import "./rules.css";

const HEADINGS: Record<Group, string> = {
  direct: "Direct rules",
  case: "Case rules",
  contradiction: "Contradiction rules",
  merge: "Merging",
};

export function RulePalette() {
  // The rules do not change while a proof is open, so its edits need not redraw them.
  const { rules } = untracked(current);
  const allowed = untracked(allowedRules);
  const groups = new Set(allowed.map(({ group }) => group));
  return (
    <section class="rules" aria-label="Rules">
      {[...groups].map((group) => (
        <div key={group} role="group" aria-labelledby={`rules-${group}`}>
          <h3 id={`rules-${group}`}>{HEADINGS[group]}</h3>
          {allowed
            .filter((rule) => rule.group === group)
            .map((rule) => (
              <RuleButton key={rule.id} rule={rule} />
            ))}
        </div>
      ))}
      {allowed.length < rules.length && <p class="quiet">This exercise allows only these rules.</p>}
    </section>
  );
}

function RuleButton({ rule }: { rule: Rule }) {
  const key = RULE_KEYS[rule.id] as string;
  function choose() {
    dialog.value = undefined;
    chooseRule(rule);
  }
  return (
    <div class="rule" title={rule.summary}>
      <RulePicture rule={rule} />
      <div>
        <button
          type="button"
          aria-describedby={rule.id}
          aria-pressed={rule.group === "contradiction" ? undefined : armed.value === rule}
          aria-keyshortcuts={key}
          onClick={choose}
        >
          {rule.title}
        </button>
        <p id={rule.id}>{rule.summary}</p>
      </div>
      <span class="key" aria-hidden="true">
        {key.replace("Shift+", "⇧")}
      </span>
    </div>
  );
}
