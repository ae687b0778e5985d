import { levelName } from "../engine/puzzle";
import { settings } from "../shell/settings";
import { Button, IconButton } from "../ui/Button";
import { clockShows, paused } from "./clock";
import { dialog } from "./dialogs/showing";
import { solved } from "./session";
import { clockFace, shortDate } from "./state/dates";
import type { Game } from "./state/game";

export function Status({ game }: { game: Game }) {
  const { level, score, origin, date } = game;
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
          {origin === "daily" && ` · Daily, ${shortDate(date)}`}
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
