import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Board, focusCursor } from "../../board/Board";
import { digitsOf } from "../../board/geometry";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { counted } from "../../ui/words";
import { Card } from "../Card";
import { Pad, Tool } from "../Pad";
import { PhotoButtons } from "../photo/PhotoButtons";
import { kindName, kindOf } from "../state/kinds";
import type { Position } from "../state/position";
import { cellsLacking, choosePen, outlined, paint, pen, pens, pickCell } from "./drawing";
import { finding, insertAndTell, leaveEntry, playTyped } from "./entry";
import { FindingText } from "./FindingText";
import { erase, keyLayout, press } from "./keyboard";
import { PasteField } from "./PasteField";
import { RulesDialog } from "./RulesDialog";
import {
  blank,
  caret,
  changeRules,
  deleteCell,
  earlier,
  later,
  retype,
  travelInEntry,
  typed,
} from "./sheet";
import { entrySquares } from "./squares";
import "./entry.css";

const ADVICE = {
  Pieces: "Choose a piece’s number, and drag over its cells. Each key counts the cells it lacks.",
  Cages: "Drag over a cage’s cells, or tap them in turn. Then type its total.",
};

export function EntryScreen() {
  useLayoutEffect(() => focusCursor(document), []);
  const timesCleared = useSignal(0);
  const { layout, givens } = typed.value;
  const count = digitsOf(givens).filter(Boolean).length;
  const isPainting = pen.value === "Pieces";
  const isCaging = pen.value === "Cages";

  /** The givens go first. Only then do the cages. */
  function clear() {
    if (count) retype(blank(layout));
    else changeRules({ cages: [] });
    caret.value = 0;
    timesCleared.value += 1;
  }

  return (
    <>
      <div class="status">
        <div>
          <h2>Enter a puzzle</h2>
          <p class="rating">
            {isCaging || (layout.cages.length && !count) ? cagesSoFar() : counted(count, "given")}
          </p>
        </div>
        <Button look="small plain" onClick={leaveEntry}>
          Cancel
        </Button>
        <Button look="small primary" onClick={playTyped}>
          Play
        </Button>
      </div>
      <div class="stage">
        <Board
          label="The puzzle’s givens"
          layout={layout}
          squares={entrySquares()}
          cursor={caret.value}
          selected={isCaging && outlined.value.length ? outlined.value : [caret.value]}
          multiple={pen.value !== "Digits"}
          onPick={pickCell}
          numbered
        />
      </div>
      <div class="aside">
        <Card subject={finding.value}>
          {finding.value && <FindingText finding={finding.value} />}
        </Card>
        <Aids />
        {pen.value === "Digits" ? (
          <PasteField key={timesCleared.value} />
        ) : (
          <p class="quiet">{ADVICE[pen.value]}</p>
        )}
      </div>
      <div class="controls">
        <div class="tools">
          <Tool
            icon="undo"
            label="Undo"
            idle={!earlier.value.length}
            onClick={() => travelInEntry("undo")}
          />
          <Tool
            icon="redo"
            label="Redo"
            idle={!later.value.length}
            onClick={() => travelInEntry("redo")}
          />
          <Tool icon="trash" label="Clear" idle={!count && !layout.cages.length} onClick={clear} />
          <Tool icon="erase" label="Erase" idle={isPainting} onClick={erase} />
          <Tool
            icon={isCaging ? "keyboard" : "forward"}
            label={isCaging ? "Zero" : "Skip"}
            idle={isPainting}
            onClick={() => press(0)}
          />
        </div>
        <Pad
          layout={keyLayout()}
          onPress={press}
          armed={isPainting ? paint.value : undefined}
          left={isPainting ? cellsLacking : undefined}
        />
      </div>
    </>
  );
}

function Aids() {
  const isChoosingRules = useSignal(false);
  const { layout } = typed.value;
  return (
    <div class="entry-aids">
      {pens.value.length > 1 && (
        <Choice label="What to enter" options={pens.value} value={pen.value} onChange={choosePen} />
      )}
      <PhotoButtons onPlay={playPictured} />
      <Button
        look="small"
        icon="settings"
        aria-label={`Size and rules: ${kindName(kindOf(layout))}`}
        onClick={() => (isChoosingRules.value = true)}
      >
        Rules
      </Button>
      {pen.value === "Digits" && (
        <>
          <Button look="small" title="Move the rest on (Insert)" onClick={insertAndTell}>
            Insert cell
          </Button>
          <Button look="small" title="Move the rest back (Shift+Delete)" onClick={deleteCell}>
            Delete cell
          </Button>
        </>
      )}
      {isChoosingRules.value && <RulesDialog onClose={() => (isChoosingRules.value = false)} />}
    </div>
  );
}

function playPictured(position: Position): void {
  retype(position);
  playTyped();
}

/** With the totals' sum, which shows a slip as soon as the last cage is in. */
function cagesSoFar(): string {
  const { cages, size } = typed.value.layout;
  const sum = cages.reduce((sum, { total }) => sum + total, 0);
  const whole = (size * size * (size + 1)) / 2;
  return `${counted(cages.length, "cage")}: ${sum} of ${whole}`;
}
