/** A look back at a finished game. */

import { games } from "../../game/library";
import { clockFace } from "../../game/state/dates";
import { type Game, isSolved } from "../../game/state/game";
import { route } from "../../shell/router";
import { counted } from "../../ui/words";
import { type Moment, type Review, review } from "../calls";
import { Loading } from "../Loading";
import { learnedLessons } from "../progress";
import { MomentPage } from "./MomentPage";

export function ReviewPage({ id }: { id: string }) {
  const game = games.get(id);
  if (!game || !isSolved(game)) {
    return (
      <div class="interlude">
        <p role="alert">There is no finished game at that address on this device.</p>
        <a href="#play">Back to the game</a>
      </div>
    );
  }
  return (
    <Loading load={() => review(game, learnedLessons())} waiting="Going through your game…">
      {(found) => <Page {...{ game, found }} address={`#learn&review=${id}`} />}
    </Loading>
  );
}

function Page({ game, found, address }: { game: Game; found: Review; address: string }) {
  const { needed, moments, advice } = found;
  const chosen = moments[Number(route.value.get("moment") ?? -1)];
  if (chosen)
    return <MomentPage {...{ game, address }} moment={chosen} title={titleOf(chosen, game)} />;
  return (
    <div class="contents review">
      <a href="#play">Back to the game</a>
      <h2>Review of your game</h2>
      <div class="chapters">
        {advice && (
          <section>
            <h3>The lesson to take next</h3>
            <p>
              <strong>{advice.title}.</strong> {advice.reason}
            </p>
            <a class="button primary" href={`#learn=${advice.name}`}>
              Take the lesson
            </a>
          </section>
        )}
        <section>
          <h3>Where it was hard</h3>
          {!moments.length && (
            <p class="quiet">This game was saved without a record of its moves.</p>
          )}
          <ul>
            {moments.map((moment, number) => (
              <li key={`${moment.kind} ${moment.at} ${moment.wrong}`}>
                <a href={`${address}&moment=${number}`}>
                  <span>
                    {titleOf(moment, game)}
                    <span class="quiet detail">
                      {moment.open ? `Open there: ${moment.open}` : "See why it fails"}
                    </span>
                  </span>
                  <span class="quiet">at {clockFace(moment.at)}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
        <section>
          <h3>What the puzzle needed</h3>
          <ul>
            {needed.map(({ name, title, count }) => (
              <li key={name}>
                <a href={`#learn=${name}`}>
                  {title} <span class="quiet">{counted(count, "step")}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      </div>
    </div>
  );
}

function titleOf({ kind, lasted, wrong }: Moment, { layout }: Game): string {
  if (wrong) return `A wrong ${layout.symbol(wrong[1])} in ${layout.cellName(wrong[0])}`;
  return kind === "hint" ? "You took a hint" : `Your longest pause, ${clockFace(lasted)}`;
}
