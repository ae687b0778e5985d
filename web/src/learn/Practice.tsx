/** One position after another, in which the learner finds the lesson's step. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Cell, type Digit, digitsIn, digitsOf } from "../board/geometry";
import { belongsElsewhere, digitOfKey } from "../board/keys";
import { readLine } from "../board/layout";
import type { Inference } from "../telling/inference";
import { Words } from "../telling/Words";
import { Button } from "../ui/Button";
import { type Drill, drill, mark, TROUBLE } from "./calls";
import { Shown, Stage } from "./Desk";
import { Loading } from "./Loading";
import { countRight, RIGHT_ANSWERS, rightAnswers } from "./progress";

interface Props {
  name: string;
  /** Where to go once the lesson is learned. */
  onward?: { label: string; go: () => void };
}

interface Answer {
  inferences: Inference[];
  found: boolean;
}

export function Practice({ name, onward }: Props) {
  // The first is drawn by lot, so that a second visit brings other positions.
  const number = useSignal(Math.floor(Math.random() * 1e6) + 1);
  const answer = useSignal<Answer | undefined>(undefined);
  const right = rightAnswers(name);
  const learnedBefore = useMemo(() => right >= RIGHT_ANSWERS, [number.value]);

  function another() {
    number.value += 1;
    answer.value = undefined;
  }

  const justLearned = right >= RIGHT_ANSWERS && !learnedBefore;
  const score = right < RIGHT_ANSWERS ? `${right} of ${RIGHT_ANSWERS} found.` : "Lesson learned.";
  return (
    <Loading
      key={number.value}
      load={() => drill(name, number.value)}
      waiting="Finding a position…"
    >
      {(position) =>
        answer.value ? (
          <Shown
            label="The answer"
            shown={{ ...position, inferences: answer.value.inferences }}
            heading={answer.value.found && <p class="right">Right. {score}</p>}
            onward={justLearned && onward ? onward : { label: "Another", go: another }}
          />
        ) : (
          <Question
            {...{ name, position, score, another }}
            number={number.value}
            onAnswer={(given) => (answer.value = given)}
          />
        )
      }
    </Loading>
  );
}

interface QuestionProps {
  name: string;
  number: number;
  position: Drill;
  score: string;
  another: () => void;
  onAnswer: (answer: Answer) => void;
}

function Question({ name, number, position, score, another, onAnswer }: QuestionProps) {
  const { layout } = useMemo(() => readLine(position.puzzle), []);
  const cursor = useSignal<Cell | undefined>(undefined);
  const chosen = useSignal<Cell | undefined>(undefined);
  const only = useSignal(0);
  const pointed = useSignal(false);
  const remark = useSignal("");

  function pick(cell: Cell, how: string) {
    const putDown = digitsOf(position.board)[cell] || (how === "press" && cell === chosen.value);
    cursor.value = cell;
    chosen.value = putDown ? undefined : cell;
    remark.value = "";
  }

  /** A digit answers for the chosen cell. With none chosen, it is the filter. */
  async function press(digit: Digit) {
    if (chosen.value === undefined) {
      only.value = only.value === digit ? 0 : digit;
      return;
    }
    remark.value = "Checking…";
    const marking = await mark(name, number, chosen.value, digit).catch(() => undefined);
    remark.value = marking?.text ?? TROUBLE;
    chosen.value = undefined;
    if (!marking?.inferences) return;
    countRight(name);
    onAnswer({ inferences: marking.inferences, found: true });
  }

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || belongsElsewhere(event)) return;
      const digit = digitOfKey(event)?.digit;
      if (digit && digit <= layout.size) press(digit);
      if (event.key === "Escape") chosen.value = undefined;
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  const cell = chosen.value;
  const held = cell === undefined ? undefined : position.candidates?.[cell];
  const verb = position.places ? "Put in" : "Remove from";
  const keysDo = cell === undefined ? "Show only" : `${verb} ${layout.cellName(cell)}`;
  return (
    <>
      <Stage
        label="A position to practise on"
        scene={position}
        only={only.value}
        cursor={cursor.value}
        selected={cell === undefined ? [] : [cell]}
        onPick={pick}
        step={pointed.value ? position.pointer : undefined}
      />
      <section class="panel">
        <p class={remark.value ? "told remark" : "told"} role="status">
          <Words
            text={remark.value || (pointed.value ? position.pointer.text : position.question)}
          />
        </p>
        <div
          class={cell === undefined ? "keys" : "keys answering"}
          role="group"
          aria-label={keysDo}
        >
          <span aria-hidden="true">{keysDo}</span>
          {(held ? digitsIn(held) : layout.digits).map((digit) => (
            <Button
              key={digit}
              look="small"
              aria-pressed={cell === undefined ? digit === only.value : undefined}
              onClick={() => press(digit)}
            >
              {layout.symbol(digit)}
            </Button>
          ))}
        </div>
        <div class="button-row">
          <span class="quiet">{score}</span>
          <Button look="small plain" onClick={another}>
            Skip
          </Button>
          <Button
            look="small"
            onClick={() => {
              if (pointed.value) onAnswer({ inferences: position.inferences, found: false });
              pointed.value = true;
              remark.value = "";
            }}
          >
            {pointed.value ? "Show me how" : "Show me"}
          </Button>
        </div>
      </section>
    </>
  );
}
