/** What hints have proved in a game. */
import { bit, type Cell, type Mask } from "../../board/geometry";
import { contentOf, type Game, moveTo, type Taught } from "./game";
import { boardOf } from "./position";

/** Undo may take away digits that a step rested on. The step then waits until they are back. */
export function inForce(game: Game): Taught[] {
  const board = boardOf(game);
  const stillThere = (symbol: string, cell: Cell) => symbol === "." || symbol === board[cell];
  return game.taught.filter((each) => [...each.board].every(stillThere));
}

/** For each cell, the digits that hints have ruled out. */
export function ruledOut(game: Game): Mask[] {
  const masks = game.cells.map(() => 0);
  for (const [cell, digit] of inForce(game).flatMap(({ removed }) => removed)) {
    masks[cell] = (masks[cell] ?? 0) | bit(digit);
  }
  return masks;
}

/** The same game, if these steps prove nothing new. */
export function remember(game: Game, steps: readonly Omit<Taught, "board">[]): Game {
  const known = ruledOut(game);
  const fresh = steps
    .filter(({ removed }) => removed.some(([cell, digit]) => !((known[cell] ?? 0) & bit(digit))))
    .map(({ technique, removed }) => ({ technique, board: boardOf(game), removed }));
  return fresh.length ? { ...game, taught: [...game.taught, ...fresh] } : game;
}

/**
 * Takes all that hints have ruled out from the notes, as one move. Of the `cells` named, those with
 * no notes are pencilled in, so that the removal is written down somewhere.
 */
export function applyToNotes(game: Game, cells: readonly Cell[], kind: "notes" | "centre"): Game {
  const gone = ruledOut(game);
  const digits = game.cells.map(({ digit }) => digit);
  const contents = game.layout.cells.map((cell) => {
    const content = { ...contentOf(game, cell) };
    if (content.digit) return content;
    if (cells.includes(cell) && !content.notes && !content.centre) {
      content[kind] = game.layout.candidatesOf(digits, cell);
    }
    const kept = ~(gone[cell] ?? 0);
    return { ...content, notes: content.notes & kept, centre: content.centre & kept };
  });
  return moveTo(game, contents);
}
