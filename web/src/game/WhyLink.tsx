/** Links into the proof workbench, each to the proof of one claim. */
import { type Cell, lineOf } from "../board/geometry";
import { contentOf, type Game, wrongCells } from "./state/game";
import { digitsOn } from "./state/position";

/** Why a wrong digit cannot stand in its cell, or why an empty cell must take its digit. */
export function WhyLink({ game, cell }: { game: Game; cell: Cell }) {
  const { cellName, isClassic } = game.layout;
  if (!isClassic) return null; // The workbench proves classic puzzles only.
  const wrong = wrongCells(game);
  const sound = lineOf(digitsOn(game).map((digit, each) => (wrong.includes(each) ? 0 : digit)));
  const claim = wrong.includes(cell)
    ? `why-not=${cellName(cell)}:${contentOf(game, cell).digit}`
    : `why=${cellName(cell)}:${game.solution[cell]}`;
  return <Why href={`#prove=${sound}&${claim}`} title={`The proof for ${cellName(cell)}`} />;
}

export function WhyRefusedLink({ givens }: { givens: string }) {
  return <Why href={`#prove=${givens}&why`} title="The proof of this verdict" />;
}

function Why({ href, title }: { href: string; title: string }) {
  return (
    <a class="why" href={href} title={title}>
      Why?
    </a>
  );
}
