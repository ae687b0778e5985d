/** What stands under the board while no card does: the rules and the level, or a cage's sums. */
import { useMemo } from "preact/hooks";
import { CageHelp } from "./CageHelp";
import { go } from "./dialogs/showing";
import { selected } from "./input";
import { everyGame } from "./library";
import { sitting } from "./session";
import { type Game, isSolved } from "./state/game";
import { isClassic, kindOf, LARGEST_FOR_A_CHILD, levelMeaning, rulesInWords } from "./state/kinds";

export function Caption({ game }: { game: Game }) {
  const newcomer = useMemo(() => !everyGame().some(isSolved), [sitting.value]);
  if (game.layout.cages.length && selected.value.length) {
    return <CageHelp game={game} cells={selected.value} />;
  }
  const kind = kindOf(game.layout);
  const forChild = kind.size <= LARGEST_FOR_A_CHILD && !kind.rules.length;
  return (
    <p class="caption">
      {isClassic(kind)
        ? levelMeaning(game.level, kind)
        : rulesInWords(game.layout, forChild).join(" ")}{" "}
      {newcomer && (
        <button type="button" class="text-link" onClick={() => go("guide")}>
          New here? The Guide is in the ··· menu.
        </button>
      )}
    </p>
  );
}
