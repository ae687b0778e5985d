/** What the board shows while a puzzle is being entered. */
import { bit, type Cell, digitsOf } from "../../board/geometry";
import { readLine } from "../../board/layout";
import { COLOURS, flagged, type Square, squaresOf } from "../../board/square";
import { boardOf } from "../state/position";
import { pen } from "./drawing";
import { finding } from "./entry";
import { typed } from "./sheet";

export function entrySquares(): Square[] {
  const { layout, givens } = typed.value;
  if (pen.value === "Pieces") return (layout.rules.pieces ?? []).map(paintedAs);
  const now = finding.value;
  let drawn = flagged(
    squaresOf(givens, boardOf(typed.value)),
    "conflict",
    layout.clashes(digitsOf(givens)).flat(),
  );
  if (now?.kind === "remark") drawn = flagged(drawn, "changed", now.changed ?? []);
  if (now?.kind !== "refused" || typeof now.diagnosis === "string") return drawn;
  const { core, open_cells } = now.diagnosis;
  drawn = flagged(drawn, "evidence", core ? cluesIn(core) : []);
  return flagged(drawn, "open", open_cells.map(layout.parseCell));
}

function paintedAs(piece: number): Square {
  return { digit: 0, centre: bit(piece + 1), colour: (piece % COLOURS.length) + 1 };
}

/** The cells of a line's givens and cages. */
function cluesIn(line: string): Cell[] {
  const { layout, cells } = readLine(line);
  return layout.cells.filter((cell) => cells[cell] !== "." || layout.cageOf(cell));
}
