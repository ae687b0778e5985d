import { LEVELS, type Level, levelName } from "../../engine/puzzle";
import { Button } from "../../ui/Button";
import { newPuzzle } from "../commands";
import { today } from "../dealing";
import { beginEntry } from "../entry/entry";
import { savedGames } from "../library";
import { solvedAt } from "../state/records";
import { Item } from "./Menu";
import { go } from "./showing";

const NEEDS: Record<Level, string> = {
  easy: "Naked singles only",
  medium: "Adds hidden singles",
  hard: "Adds pairs and more",
  expert: "Beyond all of those",
};

export function NewGame() {
  const dailies = savedGames()
    .map(({ game }) => game)
    .filter(({ origin, date }) => origin === "daily" && date === today());
  const closing = (action: () => void) => () => {
    go();
    action();
  };
  return (
    <div class="menu">
      {LEVELS.map((level) => {
        const done = solvedAt(dailies, level).length > 0;
        return (
          <div class="pair" key={level}>
            <button type="button" class="item" onClick={closing(() => newPuzzle(level))}>
              <span>
                <strong>{levelName(level)}</strong> <span class="quiet">{NEEDS[level]}</span>
              </span>
            </button>
            <Button
              look="small"
              icon={done ? "tick" : "calendar"}
              aria-label={`Daily ${levelName(level)}${done ? ", solved" : ""}`}
              onClick={closing(() => newPuzzle(level, true))}
            >
              Daily
            </Button>
          </div>
        );
      })}
      <hr />
      <Item icon="keyboard" label="Enter a puzzle" onClick={closing(beginEntry)} />
      <Item icon="folder" label="Saved games" onClick={() => go("saved")} />
    </div>
  );
}
