/** What a hint, or the refutation of a wrong digit, puts on the board. */
import { flagged, type Square } from "../../board/square";
import type { Step } from "../../board/step";
import { type Argument, inferencesOf, stepAt } from "../../telling/hints";
import { type Game, wrongCells } from "../state/game";
import { ruledOut } from "../state/taught";
import type { Advice } from "./advice";
import { goalOf } from "./hinting";

export interface Advised {
  squares: Square[];
  /** While there is one, the player's own highlights stay off. */
  step?: Step;
}

export function advised(squares: Square[], game: Game, now: Advice | undefined): Advised {
  if (now?.kind === "why-not") {
    const wrong = wrongCells(game);
    const sound = squares.map((square, cell) =>
      wrong.includes(cell) ? { digit: 0 } : { ...square, flags: [] },
    );
    return { squares: agreeing(sound, now.argument), step: now.argument.inferences[now.index] };
  }
  if (now?.kind !== "hint") return { squares };
  const { hint, stage, index } = now;
  const { step } = stepAt(hint.steps, index);
  if (stage === 1) return { squares: withoutRuledOut(squares, game) };
  if (stage === 2) return { squares: agreeing(squares, step), step: hint.pointer };
  const inference = inferencesOf(hint.steps)[index];
  const goal = inference?.supposing.length ? [] : [goalOf(hint).cell];
  return { squares: flagged(agreeing(squares, step), "goal", goal), step: inference };
}

/** No note on show may contradict an argument, so each gives way to the argument's candidates. */
function agreeing(squares: Square[], { candidates, pencilled }: Argument): Square[] {
  return squares.map((square, cell) => {
    const shown = square.notes || square.centre || pencilled.includes(cell);
    return { ...square, notes: shown ? candidates[cell] : 0, centre: 0 };
  });
}

function withoutRuledOut(squares: Square[], game: Game): Square[] {
  const gone = ruledOut(game);
  return squares.map(({ notes = 0, centre = 0, ...square }, cell) => {
    const kept = ~(gone[cell] ?? 0);
    return { ...square, notes: notes & kept, centre: centre & kept };
  });
}
