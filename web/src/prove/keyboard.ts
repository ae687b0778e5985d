/** The keys that work anywhere in the workbench. The board and the tree handle their own. */
import { digitOfKey, historyOfKey, letterOfKey } from "../board/keys";
import { chooseRule, write } from "./actions/building";
import { download } from "./actions/download";
import { offerToInsert, removeFromSelected, removeSelected } from "./actions/editing";
import { goBack, goForward, goToMistake, goToOpen } from "./actions/going";
import { closeClashes, finish, finishing, suggestion, suggestOrAccept } from "./actions/help";
import { armed, cursor, dialog, disarm, enlarged } from "./attention";
import { focusPane, switchPane } from "./focus";
import { RULE_KEYS } from "./rules/keys";
import { allowedRules, command, current, redo, undo } from "./session";
import type { Rule } from "./state/report";
import { treeCommands } from "./tree/TreePanel";

interface Shortcut {
  key: string;
  does: string;
  run: () => void;
}

const shortcut = (key: string, does: string, run: () => void): Shortcut => ({ key, does, run });

const cancel = command(() => {
  disarm();
  suggestion.value = undefined;
  finishing.value?.abort();
});

/** A rule that waits for a cell or for branches takes the keyboard to where they are picked. */
const followRule = command(() => {
  if (armed.value) focusPane(armed.value.group === "merge" ? "tree" : "board");
});

function ruleShortcut(rule: Rule): Shortcut {
  return shortcut(RULE_KEYS[rule.id] as string, rule.title, () => {
    chooseRule(rule);
    followRule();
  });
}

const HELP = [
  shortcut("H", "Suggest a step; again, take it", suggestOrAccept),
  shortcut("A", "Close all clashes", closeClashes),
  shortcut("F", "Finish the proof", finish),
];

const GOING = [
  shortcut("J", "Next step", goForward),
  shortcut("K", "Previous step", goBack),
  shortcut("N", "Next open branch", goToOpen),
  shortcut("E", "Next mistake", goToMistake),
  shortcut("G", "Go to a solved leaf", () => treeCommands.toSolved()),
  shortcut("T", "Between the tree and the board", switchPane),
  shortcut("O", "Fit the whole tree in view", () => treeCommands.fit()),
  shortcut("W", "Enlarge the tree, or shrink it", () => (enlarged.value = !enlarged.value)),
];

const EDITING = [
  shortcut("I", "Insert a step after this", offerToInsert),
  shortcut("Delete", "Delete this step", removeSelected),
  shortcut("Shift+Delete", "Delete this step and all after it", removeFromSelected),
  shortcut("Escape", "Cancel the rule or the help", cancel),
  shortcut("S", "Download the proof", download),
  shortcut("?", "This list", () => (dialog.value = "keys")),
];

/** The open exercise's keys, under the headings that `?` shows. */
export function shortcuts(): Record<string, Shortcut[]> {
  return {
    Rules: allowedRules().map(ruleShortcut),
    Help: current().work.exercise.help ? HELP : [],
    "Moving round": GOING,
    Editing: EDITING,
  };
}

export function actionInProof(event: KeyboardEvent): (() => void) | undefined {
  const way = historyOfKey(event);
  if (way) return command(way === "undo" ? undo : redo);
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;

  // On some layouts the question mark is on a digit's key.
  const isMark = event.key === "?";
  const digit = event.key === "Backspace" ? 0 : digitOfKey(event)?.digit;
  if (digit !== undefined && !isMark) return () => write(cursor.value, digit);
  if (event.key.startsWith("Arrow") && !isScrolling(event)) return () => focusPane("board");
  const name = letterOfKey(event)?.toUpperCase() ?? event.key;
  const pressed = event.shiftKey && !isMark ? `Shift+${name}` : name;
  const all = Object.values(shortcuts()).flat();
  return all.find(({ key }) => key === pressed)?.run;
}

/** Whether an arrow is needed to read text that overflows its panel. */
function isScrolling({ target }: KeyboardEvent): boolean {
  return (
    target instanceof HTMLElement &&
    target.matches(".words") &&
    target.scrollHeight > target.clientHeight + 1
  );
}
