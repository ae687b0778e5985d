/** A month of dailies. Any day up to today can be played. */

import { useSignal } from "@preact/signals";
import { type Level, levelName } from "../../engine/puzzle";
import { IconButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { counted } from "../../ui/words";
import { chosenKind, levelsOnOffer } from "../choosing";
import { newPuzzle } from "../commands";
import { today } from "../dealing";
import { everyGame } from "../library";
import { game } from "../session";
import { daysOfMonth, monthAfter, monthName, shortDate, weekdayOf } from "../state/dates";
import { isOfKind, kindName } from "../state/kinds";
import { dailyStreak, solvedAmong } from "../state/records";
import { go } from "./showing";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

export function Calendar() {
  const kind = chosenKind.value;
  const levels = levelsOnOffer.value;
  const thisMonth = today().slice(0, 7);
  const month = useSignal(thisMonth);
  const level = useSignal<Level>(levels.find((it) => it === game.value?.level) ?? "easy");
  const dailies = everyGame().filter(({ daily }) => daily);
  const streak = dailyStreak(dailies, today());

  function standing(date: string): "solved" | "begun" | "solved at another level" | undefined {
    const ofDay = dailies.filter((it) => it.daily === date && isOfKind(it, kind));
    const atLevel = ofDay.filter((it) => it.level === level.value);
    if (solvedAmong(atLevel).length) return "solved";
    if (solvedAmong(ofDay).length) return "solved at another level";
    return atLevel.length ? "begun" : undefined;
  }

  function turn(months: number): void {
    const next = monthAfter(month.value, months);
    if (next <= thisMonth) month.value = next;
  }

  function play(date: string): void {
    go();
    newPuzzle(level.value, kind, date);
  }

  return (
    <>
      <Choice
        label="Level"
        options={levels}
        value={level.value}
        onChange={(it) => (level.value = it)}
      />
      <div class="month">
        <IconButton icon="back" label="Earlier month" onClick={() => turn(-1)} />
        <strong aria-live="polite">{monthName(month.value)}</strong>
        <IconButton
          icon="forward"
          label="Later month"
          aria-disabled={month.value === thisMonth}
          onClick={() => turn(1)}
        />
      </div>
      <div class="calendar" role="group" aria-label={`${levelName(level.value)} dailies`}>
        {WEEKDAYS.map((day) => (
          <span key={day} class="quiet" aria-hidden="true">
            {day}
          </span>
        ))}
        {daysOfMonth(month.value).map((date) => (
          <button
            key={date}
            type="button"
            style={{ gridColumn: weekdayOf(date) }}
            data-standing={standing(date)}
            disabled={date > today()}
            aria-current={date === today() ? "date" : undefined}
            aria-label={[shortDate(date), standing(date)].filter(Boolean).join(", ")}
            onClick={() => play(date)}
          >
            {Number(date.slice(-2))}
            {standing(date)?.startsWith("solved") && <Icon name="tick" />}
          </button>
        ))}
      </div>
      <p class="quiet">
        {kindName(kind)} dailies. Your streak is {counted(streak, "day")}. Any daily keeps it going,
        and a missed day can be made up.
      </p>
    </>
  );
}
