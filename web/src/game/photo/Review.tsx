import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board, focusCursor } from "../../board/Board";
import { DigitKeys } from "../../board/DigitKeys";
import { type Cell, type Digit, digitsOf } from "../../board/geometry";
import { digitOfKey } from "../../board/keys";
import { CLASSIC } from "../../board/layout";
import { flagged, squaresOf } from "../../board/square";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { type Position, positionOf } from "../state/position";
import { corrected, type Draft, draftOf, isOwn, withOwner } from "./draft";
import type { Reading } from "./recognise";
import { Straightened } from "./Straightened";
import { sentence } from "./words";

interface Props {
  image: ImageBitmap;
  reading: Reading;
  onPlay: (position: Position) => void;
  onCorners: () => void;
}

/** The reading beside the picture, for the player to check. */
export function Review({ image, reading, onPlay, onCorners }: Props) {
  const [draft, setDraft] = useState(() => draftOf(reading));
  const { givens, board, doubtful, cursor } = draft;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => focusCursor(root.current ?? document), []);
  const moveTo = (cell: Cell) => setDraft((now) => ({ ...now, cursor: cell }));
  const write = (digit: Digit) => setDraft((now) => corrected(now, digit));

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = ["Backspace", "Delete", "."].includes(event.key) ? 0 : digitOfKey(event)?.digit;
    if (digit !== undefined) write(digit);
  }

  const marks = (cell: Cell) =>
    `${doubtful.includes(cell) ? "doubtful" : ""} ${cell === cursor ? "current" : ""}`;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls within
    <div class="photo-review" ref={root} onKeyDown={onKeyDown}>
      <div class="photo-summary">
        {reading.remarks.length > 0 && (
          <p role="alert" class="photo-remarks">
            {reading.remarks.map(sentence).join(" ")}
          </p>
        )}
        <p role="status">{advice(draft)}</p>
        <Button look="primary" onClick={() => onPlay(positionOf(CLASSIC, givens, board))}>
          Play
        </Button>
      </div>
      <div class="photo-reading">
        <Board
          label="What was read"
          squares={squares(draft)}
          cursor={cursor}
          selected={[cursor]}
          onPick={moveTo}
        />
      </div>
      <div class="photo-keys">
        <Straightened
          image={image}
          frames={reading.frames.slice(cursor, cursor + 1)}
          label={`${CLASSIC.cellName(cursor)} in the picture`}
        />
        <Choice
          label="Whose digit this is"
          options={["Given", "Mine"]}
          value={isOwn(draft) ? "Mine" : "Given"}
          onChange={(owner) => setDraft((now) => withOwner(now, owner === "Mine"))}
        />
        <Button onClick={() => write(0)}>Empty</Button>
        <DigitKeys onPress={write} />
      </div>
      <div class="photo-straight">
        <Straightened image={image} frames={reading.frames} label="The picture, straightened" />
        <div class="photo-marks" aria-hidden="true">
          {CLASSIC.cells.map((cell) => (
            <span key={cell} class={marks(cell)} onPointerDown={() => moveTo(cell)} />
          ))}
        </div>
      </div>
      <Button look="small plain photo-again" onClick={onCorners}>
        Wrong grid? Mark its corners
      </Button>
    </div>
  );
}

function advice({ doubtful: { length } }: Draft): string {
  if (!length) return "No cell is in doubt. To change one, tap it and then its digit.";
  return `Check the ${length > 1 ? `${length} marked cells` : "marked cell"}: tap the right digit.`;
}

function squares({ givens, board, doubtful }: Draft) {
  const clashing = flagged(
    squaresOf(givens, board),
    "conflict",
    CLASSIC.clashes(digitsOf(board)).flat(),
  );
  return flagged(clashing, "open", doubtful);
}
