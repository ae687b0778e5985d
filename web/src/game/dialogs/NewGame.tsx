import { LEVELS, levelName } from "../../engine/puzzle";
import { Button } from "../../ui/Button";
import { chooseKind, chosenKind, levelsOnOffer } from "../choosing";
import { newPuzzle } from "../commands";
import { today } from "../dealing";
import { beginEntry } from "../entry/entry";
import { everyGame } from "../library";
import { isOfKind, needsOf } from "../state/kinds";
import { solvedAmong } from "../state/records";
import { Item } from "./Item";
import { KindChooser } from "./KindChooser";
import { dialog, go } from "./showing";

export function NewGame() {
  const kind = chosenKind.value;
  const won = solvedAmong(everyGame()).filter((it) => it.daily === today() && isOfKind(it, kind));
  const closing = (action: () => void) => () => {
    go();
    action();
  };
  return (
    <div class="menu">
      <KindChooser kind={kind} onChange={chooseKind} open={dialog.value === "kinds"} />
      <hr />
      {LEVELS.map((level) => {
        const done = won.some((it) => it.level === level);
        const missing = !levelsOnOffer.value.includes(level);
        const why = levelsOnOffer.value.length
          ? "Not for this size and kind"
          : "These rules allow no grid";
        return (
          <div class="pair" key={level}>
            <button
              type="button"
              class="item"
              disabled={missing}
              onClick={closing(() => newPuzzle(level, kind))}
            >
              <span>
                <strong>{levelName(level)}</strong>{" "}
                <span class="quiet">{missing ? why : needsOf(level, kind)}</span>
              </span>
            </button>
            <Button
              look="small"
              icon={done ? "tick" : "calendar"}
              disabled={missing}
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
