import { untracked, useSignal } from "@preact/signals";
import { DigitKeys } from "../board/DigitKeys";
import { Button, IconButton } from "../ui/Button";
import { DownloadButton } from "./DownloadButton";
import { ExerciseDialog } from "./ExerciseDialog";
import { GuidePanel } from "./guide/GuidePanel";
import { closeClashes, finish, finishing, suggest } from "./help";
import { cursor, write } from "./moves";
import { ProofBoard } from "./ProofBoard";
import { RulePalette } from "./rules/RulePalette";
import { StepPanel } from "./StepPanel";
import { command, current, redo, undo } from "./session";
import { choosing } from "./start/opening";
import { TreePanel } from "./tree/TreePanel";

export function Workbench() {
  const { guided, exercise } = untracked(current).work;
  return (
    <div class="workbench">
      <Toolbar />
      <div class="desk">
        <ProofBoard />
        <DigitKeys onPress={(digit) => write(cursor.value, digit)}>
          <IconButton look="" icon="erase" label="Erase" onClick={() => write(cursor.value, 0)} />
        </DigitKeys>
        <StepPanel />
      </div>
      <RulePalette />
      <div class="overview">
        {guided && <GuidePanel />}
        <TreePanel />
        {exercise.help && <Help />}
      </div>
    </div>
  );
}

function Toolbar() {
  const setting = useSignal(false);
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
        <Button look="small plain" icon="folder" onClick={() => (choosing.value = true)}>
          Proofs
        </Button>
        <Button look="small plain" icon="link" onClick={() => (setting.value = true)}>
          Set exercise
        </Button>
        <DownloadButton />
      </div>
      {setting.value && <ExerciseDialog onClose={() => (setting.value = false)} />}
    </div>
  );
}

function Help() {
  const atWork = finishing.value;
  return (
    <div class="button-row help" role="group" aria-label="Help">
      <Button look="small" onClick={closeClashes}>
        Close clashes
      </Button>
      <Button look="small" onClick={suggest}>
        Suggest a step
      </Button>
      <Button look="small" onClick={() => (atWork ? atWork.abort() : finish())}>
        {atWork ? <span class="waiting">Stop</span> : "Finish proof"}
      </Button>
    </div>
  );
}
