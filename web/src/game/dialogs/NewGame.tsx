import { LEVELS, levelName } from "../../engine/puzzle";
import { Button } from "../../ui/Button";
import { newPuzzle } from "../commands";
import { today } from "../dealing";
import { beginEntry } from "../entry/entry";
import { everyGame } from "../library";
import { CLASSIC_KIND, needsOf } from "../state/kinds";
import { solvedAmong } from "../state/records";
import { Item } from "./Item";
import { go } from "./showing";

export function NewGame() {
  const kind = CLASSIC_KIND;
  const won = solvedAmong(everyGame()).filter(({ daily }) => daily === today());
  const closing = (action: () => void) => () => {
    go();
    action();
  };
  return (
    <div class="menu">
      {LEVELS.map((level) => {
        const done = won.some((it) => it.level === level);
        return (
          <div class="pair" key={level}>
            <button type="button" class="item" onClick={closing(() => newPuzzle(level, kind))}>
              <span>
                <strong>{levelName(level)}</strong>{" "}
                <span class="quiet">{needsOf(level, kind)}</span>
              </span>
            </button>
            <Button
              look="small"
              icon={done ? "tick" : "calendar"}
              aria-label={`Daily ${levelName(level)}${done ? ", solved" : ""}`}
              onClick={closing(() => newPuzzle(level, kind, today()))}
            >
              Daily
            </Button>
          </div>
        );
      })}
      <hr />
      <Item icon="calendar" label="Past dailies" onClick={() => go("calendar")} />
      <Item icon="keyboard" label="Enter a puzzle" onClick={closing(beginEntry)} />
      <Item icon="folder" label="Saved games" onClick={() => go("saved")} />
    </div>
  );
}
