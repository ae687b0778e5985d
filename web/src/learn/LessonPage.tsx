import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { DigitKeys } from "../board/DigitKeys";
import { belongsElsewhere, digitOfKey } from "../board/keys";
import { CLASSIC } from "../board/layout";
import { flagged, squaresOf } from "../board/square";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Waiting } from "../ui/Waiting";
import type { Lesson } from "./calls";
import { type Practice, usePractice } from "./practice";

interface Props {
  lesson: Lesson;
  previous: Lesson | undefined;
  next: Lesson | undefined;
}

export function LessonPage({ lesson, previous, next }: Props) {
  const { state, trouble, update, show, answer, another } = usePractice(lesson.name);
  const heading = useRef<HTMLHeadingElement>(null);
  const asking = state && !state.step;

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const elsewhere = event.ctrlKey || event.metaKey || event.altKey || belongsElsewhere(event);
      const digit = elsewhere ? undefined : digitOfKey(event)?.digit;
      if (digit) answer(digit);
    };
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <article class="lesson">
      <header>
        <a href="#learn">All techniques</a>
        <h2 ref={heading} tabIndex={-1}>
          {lesson.title}
        </h2>
        <p>{lesson.text}</p>
      </header>
      <div class="stage">
        {state && (
          <Board
            label={state.number ? "A position to practise on" : "The example"}
            squares={squares(state)}
            cursor={state.cursor}
            selected={asking && state.cursor !== undefined ? [state.cursor] : []}
            onPick={(cursor) => update({ cursor })}
            step={state.step}
            numbered
          />
        )}
      </div>
      <section class="task">
        <h3>{state?.number ? "Your turn" : "An example"}</h3>
        <div role="status">
          {trouble && <p>{trouble}</p>}
          {!state && !trouble && <Waiting>Finding an example…</Waiting>}
          {asking && <p>{state.drill.question}</p>}
          {state?.remark && <p class={state.step ? "right" : "remark"}>{state.remark}</p>}
          {state?.step && <p class="words">{state.step.text}</p>}
        </div>
        {asking && <DigitKeys onPress={answer} />}
        <div class="button-row">
          <Button look={asking ? "small" : "small primary"} onClick={another}>
            {state?.number ? "Another" : "Practise"}
          </Button>
          {asking && (
            <Button look="small" onClick={() => update(nudged(state))}>
              {state.pointed ? "Show the answer" : "Show where"}
            </Button>
          )}
          {Boolean(state?.number) && (
            <Button look="small plain" onClick={() => show(0)}>
              The example
            </Button>
          )}
        </div>
      </section>
      <nav aria-label="Lessons">
        {previous && (
          <a href={`#learn=${previous.name}`} rel="prev">
            <Icon name="back" /> {previous.title}
          </a>
        )}
        {next && (
          <a href={`#learn=${next.name}`} rel="next">
            {next.title} <Icon name="forward" />
          </a>
        )}
      </nav>
    </article>
  );
}

function squares({ drill, pointed, step }: Practice) {
  const plain = squaresOf(drill.givens, drill.board, drill.candidates ?? undefined);
  return flagged(
    plain,
    "evidence",
    pointed && !step ? drill.step.cells.map(CLASSIC.parseCell) : [],
  );
}

const nudged = ({ pointed, drill }: Practice): Partial<Practice> =>
  pointed ? { step: drill.step, remark: "" } : { pointed: true, remark: "" };
