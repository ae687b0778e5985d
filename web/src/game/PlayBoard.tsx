/** The board of a game in play, with every highlight that the settings and the advice ask for. */
import { Board, focusCursor } from "../board/Board";
import type { Digit } from "../board/geometry";
import type { Layout } from "../board/layout";
import { flagged, type Square, squaresOf } from "../board/square";
import { settings } from "../shell/settings";
import { Button } from "../ui/Button";
import { advice, markedWrong } from "./advice/advice";
import { advised } from "./advice/drawing";
import { curtained, paused } from "./clock";
import { armed, cursor, pick, release, selected } from "./input";
import { twoKindsOfMark } from "./modes";
import { solved } from "./session";
import { brokenCages } from "./state/cages";
import { contentOf, type Game, isGiven } from "./state/game";
import { digitsOn } from "./state/position";

export function PlayBoard({ game }: { game: Game }) {
  const now = advice.value;
  const own = curtained.value ? squaresOf(".".repeat(game.cells.length)) : written(game);
  const { squares, step } = advised(own, game, paused.value ? undefined : now);
  const quiet = Boolean(step) || solved.value || paused.value;
  const lit = quiet ? 0 : litDigit(game);

  return (
    <Board
      label={paused.value ? "Sudoku, paused" : "Sudoku"}
      layout={game.layout}
      squares={quiet ? squares : highlighted(squares, lit, game.layout)}
      cursor={cursor.value}
      selected={solved.value || paused.value ? [] : selected.value}
      multiple
      onPick={pick}
      onRelease={release}
      step={step}
      lit={lit}
      corners={twoKindsOfMark.value && !step}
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
