import { useLayoutEffect, useRef } from "preact/hooks";
import { Board, focusCursor } from "../../board/Board";
import { digitsOf } from "../../board/geometry";
import { flagged, type Square, squaresOf } from "../../board/square";
import { Button } from "../../ui/Button";
import { Card } from "../Card";
import { Pad, Tool } from "../Pad";
import { boardOf, positionOf } from "../state/position";
import {
  backspace,
  caret,
  earlier,
  finding,
  later,
  leaveEntry,
  playTyped,
  readText,
  retype,
  travelInEntry,
  typeDigit,
  typed,
} from "./entry";
import { FindingText } from "./FindingText";

const TYPING_PAUSE_MS = 400;

export function EntryScreen() {
  useLayoutEffect(() => focusCursor(document), []);
  const count = digitsOf(typed.value.givens).filter(Boolean).length;
  return (
    <>
      <div class="status">
        <div>
          <h2>Enter a puzzle</h2>
          <p class="rating">{count === 1 ? "1 given" : `${count} givens`}</p>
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
          layout={typed.value.layout}
          squares={squares()}
          cursor={caret.value}
          selected={[caret.value]}
          onPick={(cell) => (caret.value = cell)}
          numbered
        />
      </div>
      <div class="aside">
        <Card subject={finding.value}>
          {finding.value && <FindingText finding={finding.value} />}
        </Card>
        <PasteField />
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
          <Tool icon="trash" label="Clear" idle={!count} onClick={clearGrid} />
          <Tool icon="erase" label="Erase" onClick={backspace} />
          <Tool icon="forward" label="Skip" onClick={() => typeDigit(0)} />
        </div>
        <Pad layout={typed.value.layout} onPress={typeDigit} />
      </div>
    </>
  );
}

function clearGrid(): void {
  const { layout, cells } = typed.value;
  retype(positionOf(layout, ".".repeat(cells.length)));
  caret.value = 0;
}

function PasteField() {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  function onInput(event: InputEvent & { currentTarget: HTMLTextAreaElement }) {
    const text = event.currentTarget.value;
    clearTimeout(timer.current);
    if (!text.trim()) return;
    // Text typed key by key is not yet a puzzle, and should not be told so at every key.
    if (event.data?.length === 1) timer.current = setTimeout(readText, TYPING_PAUSE_MS, text);
    else readText(text);
  }
  return (
    <label class="paste">
      <span class="quiet">Type row by row; a dot or 0 skips a cell. Or paste:</span>
      <textarea
        class="field"
        rows={2}
        placeholder="A line, a grid or a link"
        spellcheck={false}
        autocapitalize="off"
        onInput={onInput}
      />
    </label>
  );
}

function squares(): Square[] {
  const { layout, givens } = typed.value;
  const now = finding.value;
  let drawn = flagged(
    squaresOf(givens, boardOf(typed.value)),
    "conflict",
    layout.clashes(digitsOf(givens)).flat(),
  );
  if (now?.kind === "remark") drawn = flagged(drawn, "changed", now.changed ?? []);
  if (now?.kind !== "refused" || typeof now.diagnosis === "string") return drawn;
  const core = digitsOf(now.diagnosis.core ?? "").flatMap((digit, cell) => (digit ? [cell] : []));
  return flagged(
    flagged(drawn, "evidence", core),
    "open",
    now.diagnosis.open_cells.map(layout.parseCell),
  );
}
