import { type Digit, digitsIn } from "./geometry";
import type { Square } from "./square";

/** Corner marks fill the corners first, then the middles of the sides; these are their places. */
const CORNER_PLACES = [1, 3, 7, 9, 2, 8, 4, 6, 5];

interface Props {
  square: Square;
  corners: boolean;
  lit: Digit;
}

/** A cell's text is its digit alone. Notes are drawn by the style sheet, and spoken by its label. */
export function CellContent({ square, corners, lit }: Props) {
  const { digit, notes = 0, centre = 0, roles } = square;
  if (digit) return <span class={`digit ${roles?.[digit] ? "placed" : ""}`}>{digit}</span>;

  const answer = Object.entries(roles ?? {}).find(([, role]) => role === "answer");
  if (answer && Object.keys(roles ?? {}).length === 1) {
    return <span class="digit answer" data-digit={answer[0]} />;
  }

  const noted = digitsIn(notes);
  // A step's arrows point at each digit's own place, so its notes never move to the corners.
  const places =
    (corners || centre) && !roles ? CORNER_PLACES.slice(0, noted.length).sort() : noted;
  const centred = digitsIn(centre);
  return (
    <>
      {noted.map((note, index) => (
        <span
          key={note}
          class={`note at-${places[index]} ${roles?.[note] ?? (note === lit ? "lit" : "")}`}
          data-digit={note}
        />
      ))}
      {centred.length > 0 && (
        <span class="centre" style={{ "--count": centred.length }}>
          {centred.map((note) => (
            <span key={note} class={note === lit ? "lit" : ""} data-digit={note} />
          ))}
        </span>
      )}
    </>
  );
}
