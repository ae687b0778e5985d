import { useSignal } from "@preact/signals";
import { levelName } from "../../engine/puzzle";
import { BackupButtons } from "../../shell/BackupButtons";
import { DeleteButton } from "../../ui/DeleteButton";
import { leaveEntry } from "../entry/entry";
import { deleteGame, elapsedIn, games, type Saved, savedGames } from "../library";
import { currentId, open } from "../session";
import { clockFace, shortDate } from "../state/dates";
import { type Game, isDisposable, isGiven, isSolved } from "../state/game";
import { digitsOn } from "../state/position";
import { go } from "./showing";

const ORIGINS = { dealt: "", daily: " daily", entered: ", entered" };

export function SavedGames() {
  /** What the last action did. Each new one also redraws the list. */
  const outcome = useSignal({ text: "" });
  const say = (text: string) => (outcome.value = { text });
  const unfinished = savedGames().filter(
    ({ id, game }) => !isSolved(game) && (id === currentId() || !isDisposable(game)),
  );

  function resume(id: string) {
    // Read again, in case another tab has played on since the list was drawn.
    const game = games.get(id);
    if (game && id !== currentId()) open({ id, game });
    leaveEntry();
    go();
  }

  function remove(id: string) {
    deleteGame(id);
    say("The game was deleted.");
  }

  return (
    <>
      <ul class="menu">
        {unfinished.map((saved) => (
          <Row key={saved.id} saved={saved} onOpen={resume} onDelete={remove} />
        ))}
      </ul>
      {unfinished.length === 0 && <p>No game is waiting to be finished.</p>}
      <p class="quiet">
        Games are saved in this browser as you play. Export them to keep a copy, or to move them to
        another device.
      </p>
      <BackupButtons noun="game" count={() => savedGames().length} onOutcome={say} />
      <p role="status" class="outcome">
        {outcome.value.text}
      </p>
    </>
  );
}

interface RowProps {
  saved: Saved;
  onOpen: (id: string) => void;
  onDelete: (id: string) => void;
}

function Row({ saved, onOpen, onDelete }: RowProps) {
  const { id, game } = saved;
  const name = `${levelName(game.level)}${ORIGINS[game.origin]}`;
  const empty = digitsOn(game).filter((digit) => !digit).length;
  return (
    <li class="pair">
      <button type="button" class="item" onClick={() => onOpen(id)}>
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
        <DeleteButton name={name} onDelete={() => onDelete(id)} />
      )}
    </li>
  );
}

function Thumbnail({ game }: { game: Game }) {
  const { cells, rowOf, columnOf } = game.layout;
  const dots = (given: boolean) =>
    cells
      .filter((cell) => game.cells[cell]?.digit && isGiven(game, cell) === given)
      .map((cell) => `M${columnOf(cell)} ${rowOf(cell)}h0`)
      .join("");
  return (
    <svg class="thumbnail" viewBox="-1 -1 10 10" aria-hidden="true">
      <path d={dots(true)} />
      <path d={dots(false)} />
    </svg>
  );
}
