/** A reading while the player checks it against the picture. */
import { type Cell, type Digit, digitsOf, lineOf } from "../../board/geometry";

export interface Draft {
  givens: string;
  board: string;
  /** The cells that have still to be checked. */
  doubtful: readonly Cell[];
  cursor: Cell;
}

export function draftOf({ givens, board, doubtful }: Omit<Draft, "cursor">): Draft {
  return { givens, board, doubtful, cursor: doubtful[0] ?? 0 };
}

/** Whether the cursor's digit is a player's own. One that is added to an empty cell is a given. */
export function isOwn({ givens, board, cursor }: Draft): boolean {
  return givens[cursor] !== board[cursor];
}

/** Corrects or confirms the cursor's cell, and moves from a doubtful one to the next. */
export function corrected(draft: Draft, digit: Digit): Draft {
  const doubtful = draft.doubtful.filter((cell) => cell !== draft.cursor);
  const next = doubtful.find((cell) => cell > draft.cursor) ?? doubtful[0];
  const moves = doubtful.length < draft.doubtful.length && next !== undefined;
  return { ...written(draft, digit, isOwn(draft)), doubtful, cursor: moves ? next : draft.cursor };
}

/** Makes the cursor's digit a given, or the player's own. */
export function withOwner(draft: Draft, own: boolean): Draft {
  return written(draft, digitsOf(draft.board)[draft.cursor] ?? 0, own);
}

function written(draft: Draft, digit: Digit, own: boolean): Draft {
  const put = (line: string, value: Digit) => lineOf(digitsOf(line).with(draft.cursor, value));
  return { ...draft, givens: put(draft.givens, own ? 0 : digit), board: put(draft.board, digit) };
}
