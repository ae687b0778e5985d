/** What stands under the board while no card does: the rules and the level, or a cage's sums. */
import { useMemo } from "preact/hooks";
import { CageHelp } from "./CageHelp";
import { go } from "./dialogs/showing";
import { selected } from "./input";
import { everyGame } from "./library";
import { sitting } from "./session";
import { type Game, isSolved } from "./state/game";
import { isClassic, kindOf, levelMeaning, rulesInWords } from "./state/kinds";

export function Caption({ game }: { game: Game }) {
  const newcomer = useMemo(() => !everyGame().some(isSolved), [sitting.value]);
  if (game.layout.cages.length && selected.value.length) {
    return <CageHelp game={game} cells={selected.value} />;
  }
  const kind = kindOf(game.layout);
  const [basic, ...further] = rulesInWords(
    game.layout,
    game.layout.isForAChild && !kind.rules.length,
  );
  // The basic rule goes without saying, unless a jigsaw's pieces change it, or there are further
  // units, whose sentences refer to it.
  const {
    units,
    size,
    rules: { box },
  } = game.layout;
  const isUnderstood = further.length > 0 && box && units.length === 3 * size;
  const rules = isUnderstood ? further : [basic, ...further];
  return (
    <p class="caption">
      {isClassic(kind) ? levelMeaning(game.level, kind) : rules.join(" ")}{" "}
      {newcomer && isClassic(kind) && (
        <button type="button" class="text-link" onClick={() => go("guide")}>
          New here? The Guide is in the menu.
        </button>
      )}
    </p>
  );
}
