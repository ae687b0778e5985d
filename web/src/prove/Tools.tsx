/** The buttons round the work. A phone has room for a few, and keeps the rest under More. */
import { Button, IconButton } from "../ui/Button";
import { download } from "./actions/download";
import { closeClashes, finish, finishing, suggest } from "./actions/help";
import { type DialogName, dialog, isPhone, pane } from "./attention";
import { command, current, redo, undo } from "./session";
import { choosing } from "./start/opening";

const opens = (name: DialogName) => () => (dialog.value = name);

export function Toolbar() {
  const { work, goal, status, proved } = current();
  return (
    <div class="toolbar">
      <div class="standing">
        <h2>
          {work.exercise.tag && <span class="tag">{work.exercise.tag}</span>} Goal: {goal.claim}
        </h2>
        <p role="status" class={proved ? "proved" : ""}>
          {status}
        </p>
      </div>
      <div class="actions">
        <IconButton
          icon="undo"
          label="Undo"
          aria-disabled={!work.past.length}
          onClick={command(undo)}
        />
        <IconButton
          icon="redo"
          label="Redo"
          aria-disabled={!work.future.length}
          onClick={command(redo)}
        />
        {!isPhone.value && <Tools />}
      </div>
    </div>
  );
}

export function Tools() {
  const look = isPhone.value ? "" : "small plain";
  return (
    <>
      <Button look={look} icon="folder" onClick={() => (choosing.value = true)}>
        Proofs
      </Button>
      <Button look={look} icon="link" onClick={opens("exercise")}>
        Set exercise
      </Button>
      <Button look={look} icon="book" onClick={opens("words")}>
        Words
      </Button>
      <Button look={look} icon="keyboard" aria-keyshortcuts="?" onClick={opens("keys")}>
        Keys
      </Button>
      <Button look={isPhone.value ? "" : "small"} icon="download" onClick={download}>
        Download
      </Button>
    </>
  );
}

export function Help() {
  if (!current().work.exercise.help) return null;
  const look = isPhone.value ? "" : "small";
  return (
    <div class="button-row help" role="group" aria-label="Help">
      <Button look={look} aria-keyshortcuts="A" onClick={closeClashes}>
        Close clashes
      </Button>
      {!isPhone.value && (
        <Button look={look} aria-keyshortcuts="H" onClick={suggest}>
          Suggest a step
        </Button>
      )}
      <Button look={look} aria-keyshortcuts="F" aria-disabled={!!finishing.value} onClick={finish}>
        Finish proof
      </Button>
    </div>
  );
}

/** Along the bottom of a phone. */
export function Dock() {
  const other = pane.value === "board" ? "tree" : "board";
  return (
    <div class="dock">
      <Button onClick={opens("rules")}>Rules</Button>
      {current().work.exercise.help && (
        <Button aria-label="Suggest a step" onClick={suggest}>
          Suggest
        </Button>
      )}
      <Button onClick={() => (pane.value = other)}>{other === "tree" ? "Tree" : "Board"}</Button>
      <Button onClick={opens("more")}>More</Button>
    </div>
  );
}
