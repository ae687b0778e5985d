import { useSignal } from "@preact/signals";
import { LEVELS, type Level, levelName } from "../../engine/puzzle";
import { Choice } from "../../ui/Choice";
import { counted } from "../../ui/words";
import { today } from "../dealing";
import { everyGame } from "../library";
import { game } from "../session";
import { clockFace, localDate, shortDate } from "../state/dates";
import type { Game } from "../state/game";
import { kindName, kindOf } from "../state/kinds";
import { averageTime, bestTime, dailyStreak, helpIn, winsAmong } from "../state/records";

const nameOfKind = ({ layout }: Game) => kindName(kindOf(layout));
const timeOrDash = (ms: number | undefined) => (ms === undefined ? "–" : clockFace(ms));

export function Records() {
  const current = game.value as Game;
  const kind = useSignal(nameOfKind(current));
  const level = useSignal<Level>(current.level);
  const games = everyGame();
  const wins = winsAmong(games);
  const kinds = [...new Set([current, ...wins].map(nameOfKind))].sort();
  const winsAt = (each: Level) =>
    wins.filter((it) => it.level === each && nameOfKind(it) === kind.value);
  const streak = dailyStreak(games, today());
  return (
    <>
      {kinds.length > 1 && (
        <select
          class="field"
          aria-label="Kind of puzzle"
          value={kind.value}
          onChange={(event) => (kind.value = event.currentTarget.value)}
        >
          {kinds.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      <table class="table figures-right">
        <thead>
          <tr>
            <th>Level</th>
            <th>Solved</th>
            <th>Best</th>
            <th>Average</th>
          </tr>
        </thead>
        <tbody>
          {LEVELS.map((each) => (
            <tr key={each}>
              <th scope="row">{levelName(each)}</th>
              <td>{winsAt(each).length}</td>
              <td>{timeOrDash(bestTime(winsAt(each)))}</td>
              <td>{timeOrDash(averageTime(winsAt(each)))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        Daily streak: <strong>{counted(streak, "day")}</strong>
      </p>
      <Choice
        label="History of"
        options={LEVELS}
        value={level.value}
        onChange={(it) => (level.value = it)}
      />
      <History wins={winsAt(level.value)} />
      <p class="quiet">
        A game with a hint, a check or a head start is marked as helped, and sets no best time.
      </p>
    </>
  );
}

/** The latest win first, each with a bar as long as its time. */
function History({ wins }: { wins: readonly Game[] }) {
  const longest = Math.max(1, ...wins.map(({ elapsed }) => elapsed));
  return (
    <ol class="history" aria-label="History">
      {[...wins].reverse().map((win) => (
        <li key={win.savedAt} class={helpIn(win) ? "helped" : ""}>
          <span>{shortDate(localDate(new Date(win.savedAt)))}</span>
          <span class="bar" style={{ "--share": win.elapsed / longest }} />
          <strong>{clockFace(win.elapsed)}</strong>
          {helpIn(win) && <span class="quiet">Helped: {helpIn(win)}</span>}
        </li>
      ))}
      {wins.length === 0 && <li class="quiet">No wins at this level yet.</li>}
    </ol>
  );
}
