/** The moves that a player can make. Each gives a new game, and one Undo takes it all back. */
import { bit, type Cell, type Digit, type Mask } from "../../board/geometry";
import { candidatesWithinTotals } from "./cages";
import { contentOf, type Game, isGiven, moveTo } from "./game";
import { bare, type Content, EMPTY } from "./position";
import { ruledOut } from "./taught";

export type NoteKind = "notes" | "centre";

/** Writes a digit, and sweeps it from the notes of the cell's peers. */
export function place(game: Game, cell: Cell, digit: Digit): Game {
  if (isGiven(game, cell) || contentOf(game, cell).digit === digit) return game;
  const cells = lift(game, game.cells, cell);
  const swept = edit(cells, game.layout.peersOf(cell), ({ notes, centre }) => ({
    notes: notes & ~bit(digit),
    centre: centre & ~bit(digit),
  }));
  return moveTo(
    game,
    edit(swept, [cell], () => ({ digit })),
  );
}

/**
 * Clears one layer of the cells. While the pad writes colours, that is their colour. Otherwise it is
 * the first that they have of digits, the marks that the pad writes, any marks, and colours.
 */
export function erase(game: Game, chosen: readonly Cell[], writing: keyof Content = "digit"): Game {
  const without = (blank: Partial<Content>) =>
    moveTo(
      game,
      edit(game.cells, chosen, () => blank),
    );
  if (writing === "colour") return without({ colour: 0 });
  const written = chosen.filter((cell) => contentOf(game, cell).digit && !isGiven(game, cell));
  if (written.length) {
    return moveTo(
      game,
      written.reduce((cells, cell) => lift(game, cells, cell), game.cells),
    );
  }
  const layers = [
    writing === "digit" ? {} : { [writing]: 0 },
    { notes: 0, centre: 0 },
    { colour: 0 },
  ];
  return layers.map(without).find((erased) => erased !== game) ?? game;
}

/** Adds a note to the empty cells among those chosen, or removes it if they all have it. */
export function toggleNote(
  game: Game,
  chosen: readonly Cell[],
  digit: Digit,
  kind: NoteKind,
): Game {
  const empty = chosen.filter((cell) => !contentOf(game, cell).digit);
  const everywhere = empty.every((cell) => contentOf(game, cell)[kind] & bit(digit));
  const toggled = (mask: Mask) => (everywhere ? mask & ~bit(digit) : mask | bit(digit));
  return moveTo(
    game,
    edit(game.cells, empty, (content) => ({ [kind]: toggled(content[kind]) })),
  );
}

/** Pencils every candidate into every empty cell, but for those that hints have ruled out. */
export function fillNotes(game: Game, kind: NoteKind): Game {
  const open = candidatesWithinTotals(game);
  const gone = ruledOut(game);
  const left = (cell: Cell) => (open[cell] ?? 0) & ~(gone[cell] ?? 0);
  const cells = game.cells.map((content, cell) =>
    content.digit ? content : { ...content, [kind]: left(cell) },
  );
  return moveTo(game, cells);
}

/** Makes plain notes of the centre marks. */
export function oneKindOfMark(game: Game): Game {
  return moveTo(
    game,
    game.cells.map((it) => ({ ...it, notes: it.notes | it.centre, centre: 0 })),
  );
}

/** Strikes a combination out of a cage, or restores it. */
export const strike = (game: Game, combination: string) => moveTo(game, game.cells, [combination]);

/** Colours the cells, or clears them if they all have that colour. */
export function paint(game: Game, chosen: readonly Cell[], colour: number): Game {
  const already = chosen.every((cell) => contentOf(game, cell).colour === colour);
  return moveTo(
    game,
    edit(game.cells, chosen, () => ({ colour: already ? 0 : colour })),
  );
}

export const restart = (game: Game): Game => moveTo(game, bare(game).cells, game.struck);

/** Takes a digit off the board, and gives back the notes that placing it swept away. */
function lift(game: Game, cells: readonly Content[], cell: Cell): readonly Content[] {
  const { digit } = contentOf(game, cell);
  const placedAt = (where: Cell) =>
    game.past.findLastIndex((move) =>
      move.changes.some(
        (it) => it.cell === where && it.after.digit === digit && it.before.digit !== digit,
      ),
    );
  const lifted = [...edit(cells, [cell], () => ({ digit: 0 }))];
  const when = digit ? placedAt(cell) : -1;
  // The same digit, placed elsewhere since, would have swept some of those notes itself.
  const later = lifted.flatMap((it, other) =>
    it.digit === digit && placedAt(other) > when ? [other] : [],
  );
  for (const { cell: peer, before, after } of game.past[when]?.changes ?? []) {
    if (later.some((other) => game.layout.peersOf(other).includes(peer))) continue;
    const now = lifted[peer] ?? EMPTY;
    const back = (kind: NoteKind) => now[kind] | (before[kind] & ~after[kind] & bit(digit));
    lifted[peer] = { ...now, notes: back("notes"), centre: back("centre") };
  }
  return lifted;
}

function edit(
  cells: readonly Content[],
  chosen: readonly Cell[],
  change: (content: Content) => Partial<Content>,
): readonly Content[] {
  return cells.map((content, cell) =>
    chosen.includes(cell) ? { ...content, ...change(content) } : content,
  );
}
