import { levelName } from "../engine/puzzle";
import { settings } from "../shell/settings";
import { Button, IconButton } from "../ui/Button";
import { clockShows, paused } from "./clock";
import { dialog } from "./dialogs/showing";
import { solved } from "./session";
import { clockFace, shortDate } from "./state/dates";
import type { Game } from "./state/game";
import { isClassic, kindName, kindOf } from "./state/kinds";

export function Status({ game }: { game: Game }) {
  const { level, score, daily, layout } = game;
  const kind = kindOf(layout);
  return (
    <div class="status">
      <div>
        {settings.value.showClock && <Clock stopped={solved.value ? game.elapsed : undefined} />}
        <p class="rating">
          <strong>{levelName(level)}</strong>
          {score && (
            <span title="The score of its hardest step, on Sudoku Explainer’s scale">
              {" · "}
              <span class="unseen">score </span>
              {score.value.toFixed(1)}
              {score.exact ? "" : "+"}
            </span>
          )}
          {!isClassic(kind) && ` · ${kindName(kind)}`}
          {daily && ` · Daily, ${shortDate(daily)}`}
        </p>
      </div>
      {!solved.value && (
        <IconButton
          icon={paused.value ? "play" : "pause"}
          label={paused.value ? "Continue" : "Pause"}
          onClick={() => (paused.value = !paused.value)}
        />
      )}
      <IconButton icon="more" label="Menu" onClick={() => (dialog.value = "menu")} />
      <Button look="small narrow-only" onClick={() => (dialog.value = "new")}>
        New game
      </Button>
    </div>
  );
}

/** On its own, so that each second redraws nothing else. */
function Clock({ stopped }: { stopped: number | undefined }) {
  return (
    <p class="clock" role="timer">
      {clockFace(stopped ?? clockShows.value)}
    </p>
  );
}
