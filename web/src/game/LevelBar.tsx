import { LEVELS, levelName } from "../engine/puzzle";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { chosenKind, levelsOnOffer } from "./choosing";
import { newPuzzle } from "./commands";
import { today } from "./dealing";
import { dialog } from "./dialogs/showing";
import { beginEntry, entering } from "./entry/entry";
import { game } from "./session";
import { isOfKind, kindName } from "./state/kinds";

/** Where there is room, every way to a new game is one click away. */
export function LevelBar() {
  const kind = chosenKind.value;
  const levels = levelsOnOffer.value;
  const shown = entering.value ? undefined : game.value;
  const current = shown && isOfKind(shown, kind) ? shown : undefined;
  const usual = levels.find((level) => level === game.value?.level) ?? "easy";
  // Asked afresh at each click, since midnight may have passed with nothing redrawn.
  const isDaily = () => current?.daily === today();
  const dailyIf = (wanted: boolean) => (wanted ? today() : undefined);
  return (
    <div class="level-bar" role="group" aria-label="New game">
      <Button
        look="small kind"
        title="Choose a size and rules"
        onClick={() => (dialog.value = "kinds")}
      >
        <span>{kindName(kind)}</span>
        <Icon name="forward" />
      </Button>
      {LEVELS.map((level) => (
        <Button
          key={level}
          look="small plain"
          disabled={!levels.includes(level)}
          aria-current={current?.level === level}
          onClick={() => newPuzzle(level, kind, dailyIf(isDaily()))}
        >
          {levelName(level)}
        </Button>
      ))}
      <hr />
      <Button
        look="small plain"
        icon="calendar"
        aria-pressed={isDaily()}
        onClick={() => newPuzzle(usual, kind, dailyIf(!isDaily()))}
      >
        Daily
      </Button>
      <Button look="small plain" icon="keyboard" onClick={() => beginEntry()}>
        Enter a puzzle
      </Button>
      <Button look="small plain apart" icon="folder" onClick={() => (dialog.value = "saved")}>
        Saved games
      </Button>
      <Button look="small plain" icon="book" onClick={() => (dialog.value = "guide")}>
        Guide
      </Button>
    </div>
  );
}
