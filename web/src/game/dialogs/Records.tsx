import { LEVELS, levelName } from "../../engine/puzzle";
import { today } from "../dealing";
import { savedGames } from "../library";
import { clockFace } from "../state/dates";
import { bestTime, dailyStreak, solvedAt } from "../state/records";

export function Records() {
  const games = savedGames().map(({ game }) => game);
  const streak = dailyStreak(games, today());
  return (
    <>
      <table class="table figures-right">
        <thead>
          <tr>
            <th>Level</th>
            <th>Solved</th>
            <th>Best time</th>
          </tr>
        </thead>
        <tbody>
          {LEVELS.map((level) => {
            const best = bestTime(games, level);
            return (
              <tr key={level}>
                <th scope="row">{levelName(level)}</th>
                <td>{solvedAt(games, level).length}</td>
                <td>{best === undefined ? "–" : clockFace(best)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p>
        Daily streak: <strong>{streak === 1 ? "1 day" : `${streak} days`}</strong>
      </p>
      <p class="quiet">
        Only games without hints set a best time. A daily at any level keeps the streak going.
      </p>
    </>
  );
}
