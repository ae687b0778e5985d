import { useSignal } from "@preact/signals";
import { CELLS, columnOf, rowOf } from "../../board/geometry";
import { levelName } from "../../engine/puzzle";
import { reloadSettings } from "../../shell/settings";
import { exportSaves, importSaves, MAX_BACKUP_BYTES } from "../../storage/backup";
import { Button, IconButton } from "../../ui/Button";
import { downloadFile, pickFile } from "../../ui/transfer";
import { today } from "../dealing";
import { leaveEntry } from "../entry/entry";
import { deleteGame, elapsedIn, games, type Saved, savedGames } from "../library";
import { currentId, open } from "../session";
import { clockFace, shortDate } from "../state/dates";
import { digitsOn, type Game, isDisposable, isGiven, isSolved } from "../state/game";
import type { DialogProps } from "./Dialogs";

const ORIGINS = { dealt: "", daily: " daily", entered: ", entered" };

export function SavedGames({ go }: DialogProps) {
  /** What the last action did. Each new one also redraws the list. */
  const outcome = useSignal({ text: "" });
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
    outcome.value = { text: "The game was deleted." };
  }

  const take = async (file: File) => (outcome.value = { text: await importFile(file) });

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
      <div class="button-row">
        <Button icon="download" onClick={exportFile}>
          Export
        </Button>
        <Button icon="upload" onClick={() => pickFile(".json,application/json", take)}>
          Import
        </Button>
      </div>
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
  const asking = useSignal(false);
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
      ) : asking.value ? (
        <Button
          look="small primary"
          onClick={() => onDelete(id)}
          onBlur={() => (asking.value = false)}
          ref={(it) => it?.focus()}
        >
          Delete?
        </Button>
      ) : (
        <IconButton icon="trash" label={`Delete ${name}`} onClick={() => (asking.value = true)} />
      )}
    </li>
  );
}

function Thumbnail({ game }: { game: Game }) {
  const dots = (given: boolean) =>
    CELLS.filter((cell) => game.cells[cell]?.digit && isGiven(game, cell) === given)
      .map((cell) => `M${columnOf(cell)} ${rowOf(cell)}h0`)
      .join("");
  return (
    <svg class="thumbnail" viewBox="-1 -1 10 10" aria-hidden="true">
      <path d={dots(true)} />
      <path d={dots(false)} />
    </svg>
  );
}

function exportFile(): void {
  downloadFile(`ninefold-saves-${today()}.json`, exportSaves(), "application/json");
}

async function importFile(file: File): Promise<string> {
  if (file.size > MAX_BACKUP_BYTES) return "That file is too large to be Ninefold’s saves.";
  try {
    const before = savedGames().length;
    const added = importSaves(await file.text());
    const count = savedGames().length - before;
    reloadSettings();
    if (!added.length) return "Everything in that file is here already.";
    return `Imported ${count === 1 ? "1 game" : `${count} games`}.`;
  } catch (error) {
    return (error as Error).message;
  }
}
