import { Dialog } from "../../ui/Dialog";
import { dialog } from "../attention";
import { RulePalette } from "../rules/RulePalette";
import { Help, Tools } from "../Tools";
import { EditDialog } from "./EditDialog";
import { ExerciseDialog } from "./ExerciseDialog";
import { KeysDialog } from "./KeysDialog";
import { LegupDialog } from "./LegupDialog";
import { WordsDialog } from "./WordsDialog";

const close = () => (dialog.value = undefined);

export function Dialogs() {
  return (
    <>
      {dialog.value === "rules" && (
        <Dialog title="Rules" onClose={close}>
          <RulePalette />
        </Dialog>
      )}
      {dialog.value === "more" && (
        <Dialog title="More" onClose={close}>
          {/* biome-ignore lint/a11y: this hears the clicks of the buttons inside, keys' included */}
          <div class="proof-menu" onClick={() => dialog.value === "more" && close()}>
            <Help />
            <Tools />
          </div>
        </Dialog>
      )}
      {dialog.value === "edit" && <EditDialog onClose={close} />}
      {dialog.value === "keys" && <KeysDialog onClose={close} />}
      {dialog.value === "words" && <WordsDialog onClose={close} />}
      {dialog.value === "exercise" && <ExerciseDialog onClose={close} />}
      <LegupDialog />
    </>
  );
}
