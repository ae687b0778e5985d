import { useLayoutEffect } from "preact/hooks";
import { belongsElsewhere, onPastedText } from "../board/keys";
import { pythonState } from "../engine/python";
import { route } from "../shell/router";
import { Waiting } from "../ui/Waiting";
import { write } from "./actions/building";
import { cursor } from "./attention";
import { actionInProof } from "./keyboard";
import { sitting } from "./session";
import { arrive, atWork, openFile, opening, openText, refuseFolder } from "./start/opening";
import { StartScreen } from "./start/StartScreen";
import { Workbench } from "./Workbench";
import "./layout.css";
import "./panels.css";

export function ProveView() {
  useLayoutEffect(() => arrive(route.value), [route.value]);
  useLayoutEffect(listen, []);
  return (
    <>
      {opening.value && (
        <div class="interlude" role="status">
          <Waiting>
            {pythonState.value === "ready" ? "Opening the proof…" : "Loading the checker…"}
          </Waiting>
        </div>
      )}
      {atWork.value ? <Workbench key={sitting.value} /> : <StartScreen hidden={opening.value} />}
    </>
  );
}

function listen(): () => void {
  const listening = new AbortController();
  addEventListener("keydown", onKeyDown, listening);
  addEventListener("paste", onPastedText(onPaste), listening);
  addEventListener("dragover", (event) => event.preventDefault(), listening);
  addEventListener("drop", onDrop, listening);
  return () => listening.abort();
}

function onKeyDown(event: KeyboardEvent): void {
  if (!atWork.value || event.defaultPrevented || belongsElsewhere(event)) return;
  const action = actionInProof(event);
  if (!action) return;
  event.preventDefault();
  action();
}

function onPaste(text: string): void {
  if (atWork.value && /^[1-9]$/.test(text.trim())) write(cursor.value, Number(text));
  else openText(text);
}

function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (event.dataTransfer?.items[0]?.webkitGetAsEntry()?.isDirectory) refuseFolder();
  else openFile(file);
}
