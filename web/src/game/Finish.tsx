import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { levelName } from "../engine/puzzle";
import { Button } from "../ui/Button";
import { newPuzzle } from "./commands";
import { today } from "./dealing";
import { dialog } from "./dialogs/showing";
import { savedGames } from "./library";
import { clockFace } from "./state/dates";
import type { Game } from "./state/game";
import { bestTime, dailyStreak, isUnaided, solvedAt } from "./state/records";

export function Finish({ game }: { game: Game }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const games = useMemo(() => savedGames().map((saved) => saved.game), [game.savedAt]);
  const level = levelName(game.level);
  const best = bestTime(games, game.level);
  const figures = {
    [`${level} solved`]: solvedAt(games, game.level).length,
    "Best time": best === undefined ? "–" : clockFace(best),
    "Daily streak": dailyStreak(games, today()),
  };
  return (
    <section class="finish">
      <h2 ref={heading} tabIndex={-1}>
        Solved in {clockFace(game.elapsed)}
      </h2>
      <p>
        {isUnaided(game) && game.elapsed === best ? `Your best ${level} time yet.` : manner(game)}
      </p>
      <dl class="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="button-row">
        <Button look="primary" onClick={() => newPuzzle(game.level)}>
          Another {level} puzzle
        </Button>
        <Button icon="link" onClick={() => (dialog.value = "share")}>
          Share
        </Button>
      </div>
    </section>
  );
}

function manner({ hints, headStart }: Game): string {
  if (hints) return `Well done, with ${hints === 1 ? "one hint" : `${hints} hints`} on the way.`;
  return headStart ? "Well finished, from a head start." : "All your own work.";
}
