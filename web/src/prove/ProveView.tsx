import { computed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { belongsElsewhere, onPastedText } from "../board/keys";
import { pythonState } from "../engine/python";
import { route } from "../shell/router";
import { Waiting } from "../ui/Waiting";
import { actionInProof } from "./keyboard";
import { judged, sitting } from "./session";
import { arrive, choosing, openFile, opening, openText } from "./start/opening";
import { StartScreen } from "./start/StartScreen";
import { Workbench } from "./Workbench";
import "./layout.css";
import "./panels.css";

const atWork = computed(() => Boolean(judged.value) && !choosing.value && !opening.value);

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
  addEventListener("paste", onPastedText(openText), listening);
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

function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openFile(file);
}
