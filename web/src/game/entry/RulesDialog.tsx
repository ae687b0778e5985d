import { range, SYMBOLS } from "../../board/geometry";
import { layoutOf } from "../../board/layout";
import { RULEBOOK } from "../../board/rulebook";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/Toggle";
import { titleOf } from "../state/kinds";
import { choosePen, pens, wantsCages } from "./drawing";
import { changeRules, typed } from "./sheet";

/** The size and rules of the puzzle that is being entered. */
export function RulesDialog({ onClose }: { onClose: () => void }) {
  const { size, names, box, pieces } = typed.value.layout.rules;
  const shapes = RULEBOOK.sides[size]?.boxes ?? [];
  return (
    <Dialog title="Size and rules" onClose={onClose}>
      <label class="toggle">
        <span>
          Size <span class="quiet">A new size starts an empty grid</span>
        </span>
        <select class="field" onChange={(event) => resize(Number(event.currentTarget.value))}>
          {Object.keys(RULEBOOK.sides).map((side) => (
            <option key={side} value={side} selected={Number(side) === size}>
              {side}×{side}
            </option>
          ))}
        </select>
      </label>
      {box && shapes.length > 1 && (
        <label class="toggle">
          <span>Boxes</span>
          <select
            class="field"
            onChange={(event) => changeRules({ box: shapes[event.currentTarget.selectedIndex] })}
          >
            {shapes.map(([high, wide]) => (
              <option key={high} selected={high === box[0]}>
                {high} high, {wide} wide
              </option>
            ))}
          </select>
        </label>
      )}
      <Toggle
        label={titleOf("killer")}
        detail="Drag out cages, and type their totals"
        on={pens.value.includes("Cages")}
        onChange={setKiller}
      />
      <Toggle
        label={titleOf("jigsaw")}
        detail="Paint the pieces"
        on={Boolean(pieces)}
        onChange={setJigsaw}
      />
      {namesOnOffer(size, Boolean(box || pieces))
        .filter((name) => !name.endsWith("-diagonal") || names.includes(name))
        .map((name) => (
          <Toggle
            key={name}
            label={titleOf(name)}
            on={names.includes(name)}
            onChange={(on) =>
              changeRules({ names: on ? [...names, name] : names.filter((it) => it !== name) })
            }
          />
        ))}
      <div class="button-row">
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}

function namesOnOffer(size: number, hasBoxes: boolean): string[] {
  const withUnits = Object.keys(RULEBOOK.sides[size]?.units ?? {});
  return [...withUnits, ...(hasBoxes ? ["disjoint"] : []), ...Object.keys(RULEBOOK.moves)];
}

/** The rules that the new size can have are kept. */
function resize(size: number): void {
  const { names, pieces } = typed.value.layout.rules;
  const box = RULEBOOK.sides[size]?.box ?? null;
  changeRules({
    size,
    names: names.filter((name) => namesOnOffer(size, Boolean(box)).includes(name)),
    box,
    pieces: pieces && firstPieces(size),
    extra: [],
    cages: [],
    symbols: SYMBOLS.slice(0, size),
  });
}

function setKiller(on: boolean): void {
  wantsCages.value = on;
  if (on) choosePen("Cages");
  else changeRules({ cages: [] });
}

function setJigsaw(on: boolean): void {
  const { size, names } = typed.value.layout.rules;
  const box = RULEBOOK.sides[size]?.box ?? null;
  changeRules({
    pieces: on ? firstPieces(size) : null,
    box,
    names: names.filter((name) => namesOnOffer(size, on || Boolean(box)).includes(name)),
  });
  if (on) choosePen("Pieces");
}

/** Boxes, which most jigsaws are near to; or rows, where there are none. */
function firstPieces(size: number): number[] {
  const { boxes, rows } = layoutOf({ size });
  const units = boxes.length ? boxes : rows;
  return range(size * size).map((cell) => units.findIndex(({ cells }) => cells.includes(cell)));
}
