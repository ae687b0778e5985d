import { type Digit, digitsIn, range } from "./geometry";
import type { Layout } from "./layout";
import { noteGrid, placeOfNote } from "./measures";
import type { Square } from "./square";

/** More centre marks than this go on two lines. */
const LONGEST_LINE = 5;

interface Props {
  layout: Layout;
  square: Square;
  corners: boolean;
  lit: Digit;
}

/** A cell's text is its digit alone. Notes are drawn by the style sheet, and spoken by its label. */
export function CellContent({ layout, square, corners, lit }: Props) {
  const { digit, notes = 0, centre = 0, roles } = square;
  const { symbol } = layout;
  if (digit) {
    const hue = layout.isForAChild ? digit : undefined;
    return (
      <span class={`digit ${roles?.[digit] ? "placed" : ""}`} data-hue={hue}>
        {symbol(digit)}
      </span>
    );
  }

  const answer = Object.entries(roles ?? {}).find(([, role]) => role === "answer");
  if (answer && Object.keys(roles ?? {}).length === 1) {
    return <span class="digit answer" data-digit={symbol(Number(answer[0]))} />;
  }

  const noted = digitsIn(notes);
  // A step's arrows point at each digit's own place, so its notes never move to the corners.
  const places = (corners || centre) && !roles ? cornerPlaces(layout, noted.length) : noted;
  const centred = digitsIn(centre);
  const lines = Math.ceil(centred.length / LONGEST_LINE);
  return (
    <>
      {noted.map((note, index) => {
        const { x, y } = placeOfNote(layout, places[index] ?? note);
        return (
          <span
            key={note}
            class={`note ${roles?.[note] ?? (note === lit ? "lit" : "")}`}
            style={{ left: `${x}%`, top: `${y}%` }}
            data-digit={symbol(note)}
          />
        );
      })}
      {lines > 0 && (
        <span
          class="centre"
          style={{ "--across": Math.ceil(centred.length / lines), "--lines": lines }}
        >
          {centred.map((note) => (
            <span key={note} class={note === lit ? "lit" : ""} data-digit={symbol(note)} />
          ))}
        </span>
      )}
    </>
  );
}

/** Corner marks fill the corners first, then the top and bottom, the sides, and last the middle. */
function cornerPlaces(layout: Layout, count: number): number[] {
  const { across, down } = noteGrid(layout);
  const rank = (index: number) => {
    const betweenTopAndBottom = index >= across && index < across * (down - 1);
    const betweenSides = index % across > 0 && index % across < across - 1;
    return 2 * Number(betweenTopAndBottom) + Number(betweenSides);
  };
  return range(across * down)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, count)
    .sort((a, b) => a - b)
    .map((index) => index + 1);
}
