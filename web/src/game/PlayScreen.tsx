import { useLayoutEffect } from "preact/hooks";
import type { Digit } from "../board/geometry";
import { settings } from "../shell/settings";
import { Button } from "../ui/Button";
import { AdvicePanel } from "./advice/AdvicePanel";
import { advice, check } from "./advice/advice";
import { askForHint } from "./advice/hinting";
import { Caption } from "./Caption";
import { attending, curtained, paused, runClock } from "./clock";
import { Finish } from "./Finish";
import { armedKey, clear, fill, pressPad, travel } from "./input";
import { type Mode, mode, modes, setMode, toggleMode, twoKindsOfMark } from "./modes";
import { Pad, Tool } from "./Pad";
import { PlayBoard } from "./PlayBoard";
import { Status } from "./Status";
import { solved } from "./session";
import type { Game } from "./state/game";
import { digitsOn } from "./state/position";

export function PlayScreen({ game }: { game: Game }) {
  const running = attending.value && !solved.value;
  useLayoutEffect(() => (running ? runClock() : undefined), [running]);
  return (
    <>
      <Status game={game} />
      <div class={solved.value ? "stage solved" : "stage"}>
        <PlayBoard game={game} />
      </div>
      <div class="aside">
        {!paused.value && <AdvicePanel />}
        {!advice.value && !solved.value && !curtained.value && <Caption game={game} />}
      </div>
      {solved.value ? <Finish game={game} /> : <Controls game={game} />}
    </>
  );
}

function Controls({ game }: { game: Game }) {
  const digits = digitsOn(game);
  const left = (digit: Digit) =>
    Math.max(0, game.layout.size - digits.filter((it) => it === digit).length);
  return (
    <div class="controls" inert={paused.value}>
      <div class="tools">
        <Tool
          icon="undo"
          label="Undo"
          shortcut="Ctrl+Z"
          idle={!game.past.length}
          onClick={() => travel("undo")}
        />
        <Tool
          icon="redo"
          label="Redo"
          shortcut="Ctrl+Y"
          idle={!game.future.length}
          onClick={() => travel("redo")}
        />
        <Tool icon="erase" label="Erase" shortcut="Delete" onClick={clear} />
        <Tool
          icon="pencil"
          label="Notes"
          shortcut="N"
          pressed={mode.value === "notes"}
          onClick={() => toggleMode("notes")}
        />
        <Tool icon="fill" label="Fill notes" short="Fill" shortcut="F" onClick={fill} />
        <Tool icon="check" label="Check" shortcut="C" onClick={check} />
        <Tool icon="hint" label="Hint" shortcut="H" onClick={askForHint} />
      </div>
      {modes.value.length > 2 && <Modes />}
      <Pad
        layout={game.layout}
        onPress={pressPad}
        mode={mode.value}
        left={settings.value.showDigitsLeft ? left : undefined}
        armed={settings.value.digitFirst ? armedKey.value : undefined}
      />
    </div>
  );
}

function Modes() {
  const names: Record<Mode, string> = {
    digit: "Digit",
    notes: twoKindsOfMark.value ? "Corner" : "Note",
    centre: "Centre",
    colour: "Colour",
  };
  return (
    <div class="modes" role="group" aria-label="What the pad writes">
      {modes.value.map((each) => (
        <Button
          key={each}
          look="small plain"
          aria-pressed={each === mode.value}
          onClick={() => setMode(each)}
        >
          {names[each]}
        </Button>
      ))}
    </div>
  );
}
