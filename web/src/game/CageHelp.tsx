/** Killer arithmetic for the selection: one cage's combinations, or the sum of several cells. */

import { type Cell, digitsIn, type Mask } from "../board/geometry";
import type { Group } from "../board/layout";
import { counted } from "../ui/words";
import { play } from "./session";
import { combinations, strikeOf, sumOf } from "./state/cages";
import type { Game } from "./state/game";
import { strike } from "./state/moves";

export function CageHelp({ game, cells }: { game: Game; cells: readonly Cell[] }) {
  const cage = game.layout.cages.find(
    (it) => it.total && cells.every((cell) => it.cells.includes(cell)),
  );
  return (
    <div class="cage-help">
      {cage ? <Combinations game={game} cage={cage} /> : <Sum game={game} cells={cells} />}
    </div>
  );
}

function Combinations({ game, cage }: { game: Game; cage: Group }) {
  const sets = combinations(game, cage);
  const symbols = (set: Mask) => digitsIn(set).map(game.layout.symbol);
  return (
    <div class="combinations" role="group" aria-label={`Combinations for ${cage.name}`}>
      <p>
        <strong>
          {cage.total} in {cage.cells.length}
        </strong>{" "}
        <small>{counted(sets.length, "way")}</small>
      </p>
      {sets.map((set) => (
        <button
          key={set}
          type="button"
          aria-label={`Strike out ${symbols(set).join(" ")}`}
          aria-pressed={game.struck.includes(strikeOf(cage, set))}
          onClick={() => play((it) => strike(it, strikeOf(cage, set)))}
        >
          {symbols(set).join(" ")}
        </button>
      ))}
      {sets.length === 0 && <span>No digits that are left make this total.</span>}
    </div>
  );
}

function Sum({ game, cells }: { game: Game; cells: readonly Cell[] }) {
  const { sum, left } = sumOf(game, cells);
  const rest =
    left.length > 2 ? `${left.length} open cells` : left.map(game.layout.cellName).join(" + ");
  return (
    <p role="status">
      {cells.length === 1 ? (
        "No total covers this cell."
      ) : sum ? (
        <>
          These {cells.length} cells add up to <strong>{sum}</strong>
          {rest && ` + ${rest}`}.
        </>
      ) : (
        "Select whole cages to see their sum."
      )}
    </p>
  );
}
