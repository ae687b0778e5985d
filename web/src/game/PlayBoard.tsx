/** The board of a game in play, with every highlight that the settings and the advice ask for. */
import { Board, focusCursor } from "../board/Board";
import type { Digit } from "../board/geometry";
import type { Layout } from "../board/layout";
import { flagged, type Square, squaresOf } from "../board/square";
import { idsOf } from "../board/step";
import { settings } from "../shell/settings";
import { Button } from "../ui/Button";
import { advice, goalOf, type Hint, markedWrong } from "./advice/advice";
import { curtained, paused } from "./clock";
import { armed, cursor, pick, release, selected } from "./input";
import { twoKindsOfMark } from "./modes";
import { solved } from "./session";
import { brokenCages } from "./state/cages";
import { contentOf, type Game, isGiven } from "./state/game";
import { digitsOn } from "./state/position";

export function PlayBoard({ game }: { game: Game }) {
  const now = advice.value;
  const hinting = now?.kind === "hint" && now.stage > 1 && !paused.value ? now : undefined;
  const shown = hinting?.stage === 3 ? hinting.hint.steps[hinting.index] : undefined;
  const quiet = Boolean(hinting) || solved.value || paused.value;
  const lit = quiet ? 0 : litDigit(game);

  let squares = curtained.value ? squaresOf(".".repeat(game.cells.length)) : written(game);
  if (!quiet) squares = highlighted(squares, lit, game.layout);
  if (hinting)
    squares = shown
      ? flagged(squares, "goal", [goalOf(hinting.hint).cell])
      : pointed(squares, hinting.hint, game.layout);

  return (
    <Board
      label={paused.value ? "Sudoku, paused" : "Sudoku"}
      layout={game.layout}
      squares={squares}
      cursor={cursor.value}
      selected={solved.value || paused.value ? [] : selected.value}
      multiple
      onPick={pick}
      onRelease={release}
      step={shown?.step}
      stepCandidates={hinting && hinting.hint.steps.length > 1 ? shown?.candidates : undefined}
      lit={lit}
      corners={twoKindsOfMark.value && !shown}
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
  const digits = digitsOn(game);
  const miscounted = brokenCages(game).flatMap(({ cells }) => cells.filter((cell) => digits[cell]));
  const broken = [...game.layout.clashes(digits).flat(), ...miscounted];
  const conflicts = settings.value.showConflicts ? broken : [];
  return flagged(flagged(squares, "conflict", conflicts), "wrong", markedWrong.value);
}

function litDigit(game: Game): Digit {
  if (!settings.value.showEqualDigits) return 0;
  const [only, ...more] = selected.value;
  return armed.value || (only === undefined || more.length ? 0 : contentOf(game, only).digit);
}

function highlighted(squares: Square[], lit: Digit, { cells, peersOf }: Layout): Square[] {
  const [only, ...more] = selected.value;
  const peers = settings.value.showPeers && only !== undefined && !more.length ? peersOf(only) : [];
  const equal = cells.filter((cell) => lit && squares[cell]?.digit === lit);
  return flagged(flagged(squares, "peer", peers), "equal", equal);
}

/** A hint's second stage: where to look, with nothing yet given away. */
function pointed(squares: Square[], hint: Hint, { cellsOf, parseCell }: Layout): Square[] {
  const steps = hint.steps.map(({ step }) => step);
  const units = steps.flatMap((step) => idsOf(step.unit_ids ?? step.units).flatMap(cellsOf));
  const cells = steps.flatMap((step) => step.cells.map(parseCell));
  return flagged(flagged(squares, "unit", units), "evidence", cells);
}
