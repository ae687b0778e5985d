import { useSignal } from "@preact/signals";
import { BackupButtons } from "../../shell/BackupButtons";
import { offerUndo } from "../../shell/notices";
import { keys } from "../../storage/local";
import { DeleteButton } from "../../ui/DeleteButton";
import { switchTo } from "../dealing";
import { leaveEntry } from "../entry/entry";
import { deleteGame, elapsedIn, everyGame, games, type Saved, unfinishedGames } from "../library";
import { currentId } from "../session";
import { clockFace, shortDate } from "../state/dates";
import { gameName } from "../state/kinds";
import { digitsOn } from "../state/position";
import { winsAmong } from "../state/records";
import { go } from "./showing";
import { Thumbnail } from "./Thumbnail";

export function SavedGames() {
  /** What the last action did. Each new one also redraws the list. */
  const outcome = useSignal({ text: "" });
  const say = (text: string) => (outcome.value = { text });
  const unfinished = unfinishedGames();

  function remove({ id, game }: Saved) {
    const restore = deleteGame(id);
    say("");
    offerUndo(`deleted ${id}`, `The ${gameName(game)} game was deleted.`, () => {
      restore();
      say("The game is back.");
    });
  }

  return (
    <>
      <ul class="menu">
        {unfinished.map((saved) => (
          <Row key={saved.id} saved={saved} onDelete={() => remove(saved)} />
        ))}
      </ul>
      {unfinished.length === 0 && <p>No game is waiting to be finished.</p>}
      <p class="quiet">
        Games are saved in this browser as you play. Export them to keep a copy, or to move them to
        another device.
      </p>
      <BackupButtons
        noun="unfinished game"
        count={() => unfinishedGames().length}
        also={[
          { noun: "win", count: () => winsAmong(everyGame()).length },
          { noun: "proof", count: () => keys().filter((key) => key.startsWith("proof.")).length },
        ]}
        onOutcome={say}
      />
      <p role="status" class="outcome">
        {outcome.value.text}
      </p>
    </>
  );
}

function resume(id: string): void {
  // Read again, in case another tab has played on since the list was drawn.
  const game = games.get(id);
  if (game) switchTo({ id, game });
  leaveEntry();
  go();
}

function Row({ saved, onDelete }: { saved: Saved; onDelete: () => void }) {
  const { id, game } = saved;
  const name = `${gameName(game)}${game.origin === "entered" ? ", entered" : ""}`;
  const empty = digitsOn(game).filter((digit) => !digit).length;
  return (
    <li class="pair">
      <button type="button" class="item" onClick={() => resume(id)}>
        <Thumbnail game={game} />
        <span>
          <strong>{name}</strong>{" "}
          <span class="quiet">
            {shortDate(game.date)} · {clockFace(elapsedIn(saved))} · {empty} to go
          </span>
        </span>
      </button>
      {id === currentId() ? (
        <span class="quiet">Playing</span>
      ) : (
        <DeleteButton name={name} onDelete={onDelete} />
      )}
    </li>
  );
}
