import { useEffect, useLayoutEffect } from "preact/hooks";
import { belongsElsewhere, onPastedText } from "../board/keys";
import { loadTheRest } from "../shell/offline";
import { route } from "../shell/router";
import { Button } from "../ui/Button";
import { arrive, DEALER_TROUBLE, stranded } from "./commands";
import { Dialogs } from "./dialogs/Dialogs";
import { dialog } from "./dialogs/showing";
import { EntryScreen } from "./entry/EntryScreen";
import { beginEntry, entering, readText } from "./entry/entry";
import { actionInEntry } from "./entry/keyboard";
import { actionInPlay } from "./keyboard";
import { LevelBar } from "./LevelBar";
import { PlayScreen } from "./PlayScreen";
import { listenForPictures } from "./photo/sources";
import { requestScore } from "./scoring";
import { game } from "./session";
import "./layout.css";
import "./pad.css";
import "./panels.css";
import "./caption.css";
import "./finish.css";

export function GameView() {
  const current = game.value;
  const unscored = current?.layout.isClassic && !current.score;

  useLayoutEffect(() => void arrive(route.value), [route.value]);
  useLayoutEffect(listen, []);
  useEffect(() => current && loadTheRest(), [Boolean(current)]);
  useEffect(
    () => (unscored ? requestScore(current.givens) : undefined),
    [unscored, current?.givens],
  );

  if (stranded.value) {
    return (
      <div class="interlude">
        <p role="alert">{DEALER_TROUBLE}</p>
        <Button onClick={() => arrive(route.value)}>Retry</Button>
      </div>
    );
  }
  return (
    <div class={entering.value ? "game" : "game playing"}>
      <LevelBar />
      {entering.value ? <EntryScreen /> : current && <PlayScreen game={current} />}
      <Dialogs />
    </div>
  );
}

function listen(): () => void {
  const listening = new AbortController();
  addEventListener("keydown", onKeyDown, listening);
  addEventListener("paste", onPastedText(enterText), listening);
  listenForPictures(() => entering.value || beginEntry(), listening);
  return () => listening.abort();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || belongsElsewhere(event)) return;
  const help = event.key === "?" ? () => (dialog.value = "guide") : undefined;
  const action = (entering.value ? actionInEntry(event) : actionInPlay(event)) ?? help;
  if (!action) return;
  event.preventDefault();
  action();
}

function enterText(text: string): void {
  if (!entering.value) beginEntry();
  readText(text);
}
