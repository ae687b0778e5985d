import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { levelName } from "../engine/puzzle";
import { Button } from "../ui/Button";
import { ReviewButton } from "./advice/ReviewButton";
import { newPuzzle } from "./commands";
import { today } from "./dealing";
import { go } from "./dialogs/showing";
import { everyGame } from "./library";
import { clockFace } from "./state/dates";
import type { Game } from "./state/game";
import { kindOf } from "./state/kinds";
import { puzzleKey } from "./state/position";
import { arrivedSolved, bestTime, dailyStreak, helpIn, isUnaided, winsLike } from "./state/records";

export function Finish({ game }: { game: Game }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const games = useMemo(everyGame, [game.savedAt]);
  const level = levelName(game.level);
  const wins = winsLike(games, game);
  const best = bestTime(wins);
  const figures = {
    [`${level} solved`]: wins.length,
    "Best time": best === undefined ? "–" : clockFace(best),
    "Daily streak": dailyStreak(games, today()),
  };
  return (
    <section class="finish">
      <h2 ref={heading} tabIndex={-1}>
        {arrivedSolved(game) ? "Already solved" : `Solved in ${clockFace(game.elapsed)}`}
      </h2>
      <p>{verdict(game, wins)}</p>
      <div class="button-row">
        <Button look="primary" onClick={() => newPuzzle(game.level, kindOf(game.layout))}>
          Another {level} puzzle
        </Button>
        <ReviewButton />
        <Button icon="link" onClick={() => go("share")}>
          Share
        </Button>
      </div>
      <dl class="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function verdict(game: Game, wins: readonly Game[]): string {
  if (arrivedSolved(game)) return "This board arrived complete, so it is not in your records.";
  const earlier = wins.find((win) => puzzleKey(win) === puzzleKey(game));
  if (earlier && earlier.savedAt < game.savedAt)
    return "Your records keep your first win at this one.";
  if (!isUnaided(game)) return `Well done, with ${helpIn(game)}.`;
  const isBest = game.elapsed === bestTime(wins);
  return isBest ? `Your best ${levelName(game.level)} time yet.` : "All your own work.";
}
