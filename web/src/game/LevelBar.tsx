import { LEVELS, levelName } from "../engine/puzzle";
import { Button } from "../ui/Button";
import { newPuzzle } from "./commands";
import { today } from "./dealing";
import { dialog } from "./dialogs/showing";
import { beginEntry, entering } from "./entry/entry";
import { game } from "./session";
import { CLASSIC_KIND } from "./state/kinds";

/** Where there is room, every way to a new game is one click away. */
export function LevelBar() {
  const current = entering.value ? undefined : game.value;
  // Asked afresh at each click, since midnight may have passed with nothing redrawn.
  const isDaily = () => current?.daily === today();
  const dailyIf = (wanted: boolean) => (wanted ? today() : undefined);
  const kind = CLASSIC_KIND;
  return (
    <div class="level-bar" role="group" aria-label="New game">
      {LEVELS.map((level) => (
        <Button
          key={level}
          look="small plain"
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
        onClick={() => newPuzzle(game.value?.level ?? "easy", kind, dailyIf(!isDaily()))}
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
