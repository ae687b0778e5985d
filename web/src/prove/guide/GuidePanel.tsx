import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../ui/Button";
import { startAgain } from "../actions/editing";
import { cursor } from "../attention";
import { current } from "../session";
import { openGenerated, openLink } from "../start/opening";
import { hasPractised, LESSONS, type Lesson, lessonOf } from "./course";
import { followsScript } from "./firstProof";
import { stage } from "./steering";

interface Text {
  title: string;
  idea: string;
  task?: string;
  /** The button that it ends with. */
  offer?: "next" | "again";
}

function ofFirstProof(): Text {
  if (stage.value) return stage.value;
  const { proved, work } = current();
  if (proved && followsScript(work.steps)) {
    const idea =
      "Your two branches cover every possibility. One is closed and one is solved, so the puzzle has that solution and no other.";
    return { title: "That is a proof", idea, offer: "next" };
  }
  const idea = "These steps have left the guide’s path, which shows all three kinds of rule.";
  return { title: "Your first proof", idea, offer: "again" };
}

function ofLesson(lesson: Lesson): Text {
  const { proved, tree } = current();
  const title = `${LESSONS.indexOf(lesson) + 1} of ${LESSONS.length}: ${lesson.title}`;
  if (!proved) return { ...lesson, title };
  if (hasPractised(lesson, tree)) return { title, idea: "That proves it.", offer: "next" };
  const idea = `That proves it, but without a ${lesson.practises}. Try it once more with one.`;
  return { title, idea, offer: "again" };
}

export function GuidePanel() {
  const lesson = lessonOf(current().work.exercise);
  const { title, idea, task, offer } = lesson ? ofLesson(lesson) : ofFirstProof();
  const next = LESSONS[lesson ? LESSONS.indexOf(lesson) + 1 : 0];
  useLayoutEffect(() => {
    cursor.value = stage.value?.cell ?? cursor.value;
  }, [stage.value]);
  return (
    <section class="guide-panel" aria-label="Guide">
      <div role="status">
        <h3>{title}</h3>{" "}
        <p>
          {idea} {task && <strong>{task}</strong>}
        </p>
      </div>
      {offer && (
        <div class="button-row">
          {offer === "next" && (
            <Button
              look="small primary"
              onClick={() => (next ? openLink(next.link) : openGenerated("easy"))}
            >
              {next ? `Next: ${next.title}` : "Prove an Easy puzzle"}
            </Button>
          )}
          <Button look="small" onClick={startAgain}>
            Start again
          </Button>
        </div>
      )}
    </section>
  );
}
