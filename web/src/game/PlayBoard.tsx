/** The board of a game in play, with every highlight that the settings and the advice ask for. */
import { Board, focusCursor } from "../board/Board";
import { CELLS, cellsOfUnit, clashes, type Digit, parseCell, peersOf } from "../board/geometry";
import { flagged, type Square, squaresOf } from "../board/square";
import { settings } from "../shell/settings";
import { Button } from "../ui/Button";
import { advice, goalOf, type Hint, markedWrong } from "./advice/advice";
import { paused } from "./clock";
import { armed, cursor, pick, selected } from "./input";
import { solved } from "./session";
import { contentOf, digitsOn, type Game, isGiven } from "./state/game";

export function PlayBoard({ game }: { game: Game }) {
  const now = advice.value;
  const hinting = now?.kind === "hint" && now.stage > 1 && !paused.value ? now : undefined;
  const shown = hinting?.stage === 3 ? hinting.hint.steps[hinting.index] : undefined;
  const quiet = Boolean(hinting) || solved.value || paused.value;
  const lit = quiet ? 0 : litDigit(game);

  let squares = paused.value ? squaresOf(".".repeat(81)) : written(game);
  if (!quiet) squares = highlighted(squares, lit);
  if (hinting)
    squares = shown
      ? flagged(squares, "goal", [goalOf(hinting.hint).cell])
      : pointed(squares, hinting.hint);

  return (
    <Board
      label={paused.value ? "Sudoku, paused" : "Sudoku"}
      squares={squares}
      cursor={cursor.value}
      selected={solved.value || paused.value ? [] : selected.value}
      multiple
      onPick={pick}
      step={shown?.step}
      stepCandidates={hinting && hinting.hint.steps.length > 1 ? shown?.candidates : undefined}
      lit={lit}
      corners={settings.value.centreMarks && !shown}
      numbered={now !== undefined}
    >
      {paused.value && (
        <div class="curtain">
          <p>Paused</p>
          <Button look="primary" icon="play" onClick={resume}>
            Resume
          </Button>
        </div>
      )}
    </Board>
  );
}

function resume(): void {
  paused.value = false;
  focusCursor(document);
}

function written(game: Game): Square[] {
  const squares = game.cells.map((content, cell) => ({ ...content, given: isGiven(game, cell) }));
  const conflicts = settings.value.showConflicts ? clashes(digitsOn(game)).flat() : [];
  return flagged(flagged(squares, "conflict", conflicts), "wrong", markedWrong.value);
}

function litDigit(game: Game): Digit {
  if (!settings.value.showEqualDigits) return 0;
  const [only, ...more] = selected.value;
  return armed.value || (only === undefined || more.length ? 0 : contentOf(game, only).digit);
}

function highlighted(squares: Square[], lit: Digit): Square[] {
  const [only, ...more] = selected.value;
  const peers = settings.value.showPeers && only !== undefined && !more.length ? peersOf(only) : [];
  const equal = CELLS.filter((cell) => lit && squares[cell]?.digit === lit);
  return flagged(flagged(squares, "peer", peers), "equal", equal);
}

/** A hint's second stage: where to look, with nothing yet given away. */
function pointed(squares: Square[], hint: Hint): Square[] {
  const steps = hint.steps.map(({ step }) => step);
  const units = steps.flatMap((step) => step.units.flatMap(cellsOfUnit));
  const cells = steps.flatMap((step) => step.cells.map(parseCell));
  return flagged(flagged(squares, "unit", units), "evidence", cells);
}
