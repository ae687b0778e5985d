import { untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DigitKeys } from "../board/DigitKeys";
import { IconButton } from "../ui/Button";
import { write } from "./actions/building";
import { cursor, enlarged, isPhone, pane } from "./attention";
import { Dialogs } from "./dialogs/Dialogs";
import { keepFocus } from "./focus";
import { lessonOf } from "./guide/course";
import { GuidePanel } from "./guide/GuidePanel";
import { ProofBoard } from "./ProofBoard";
import { RulePalette } from "./rules/RulePalette";
import { StepPanel } from "./StepPanel";
import { current } from "./session";
import { Dock, Help, Toolbar } from "./Tools";
import { TreePanel } from "./tree/TreePanel";

export function Workbench() {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepFocus(element.current as HTMLElement), []);
  const { work } = untracked(current);
  const isTaught = work.guided || Boolean(lessonOf(work.exercise));
  return (
    <div
      ref={element}
      class="workbench"
      data-pane={pane.value}
      data-enlarged={enlarged.value || undefined}
      data-taught={isTaught || undefined}
    >
      <Toolbar />
      <div class="proof-desk">
        <ProofBoard />
        <DigitKeys onPress={(digit) => write(cursor.value, digit)}>
          <IconButton look="" icon="erase" label="Erase" onClick={() => write(cursor.value, 0)} />
        </DigitKeys>
        <StepPanel />
      </div>
      {isPhone.value ? <Dock /> : <RulePalette />}
      <div class="overview">
        {isTaught && <GuidePanel />}
        <TreePanel />
        {!isPhone.value && <Help />}
      </div>
      <Dialogs />
    </div>
  );
}
