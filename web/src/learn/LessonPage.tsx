/** A lesson in its parts: the idea, an example, a near miss, practice and a whole puzzle. */

import { readLine } from "../board/layout";
import { route } from "../shell/router";
import { Definitions, Words } from "../telling/Words";
import { Icon } from "../ui/Icon";
import type { Lesson } from "./calls";
import { Desk, Shown, Stage } from "./Desk";
import { Practice } from "./Practice";
import { achieve, type Part, partsDone, solvedPuzzles } from "./progress";

const TITLES = {
  idea: "Idea",
  example: "Example",
  "near-miss": "Near miss",
  practice: "Practice",
  puzzle: "Puzzle",
};

export function LessonPage({ lesson }: { lesson: Lesson }) {
  const { name, near_miss: nearMiss, puzzles } = lesson;
  const parts = (Object.keys(TITLES) as (Part | "idea")[]).filter(
    (part) => (part !== "near-miss" || nearMiss) && (part !== "puzzle" || puzzles.length),
  );
  const part = parts.find((each) => each === route.value.get("part")) ?? "idea";
  const address = (to: string) => `#learn=${name}&part=${to}`;
  const following = parts[parts.indexOf(part) + 1];
  const onward = following && {
    label: TITLES[following],
    go: () => location.assign(address(following)),
  };
  const done: string[] = partsDone(lesson, solvedPuzzles());

  const tabs = (
    <nav aria-label="Parts of the lesson">
      {parts.map((each) => (
        <a key={each} href={address(each)} aria-current={each === part ? "page" : undefined}>
          {TITLES[each]}
          {done.includes(each) && <Icon name="tick" />}
          {done.includes(each) && <span class="unseen">, done</span>}
        </a>
      ))}
    </nav>
  );
  const shown = part === "example" ? lesson.example : part === "near-miss" && nearMiss;
  const back = puzzles.length
    ? { label: "The course", href: "#learn" }
    : { label: "The reference", href: "#learn=reference" };
  return (
    <Desk title={lesson.title} back={back} tabs={tabs}>
      {part === "idea" && <Idea lesson={lesson} example={address("example")} />}
      {shown && (
        <Shown
          key={part}
          label={TITLES[part]}
          shown={shown}
          onward={onward}
          onSeen={() => achieve(name, part)}
        />
      )}
      {part === "practice" && <Practice name={name} onward={onward} />}
      {part === "puzzle" && <WholePuzzle lesson={lesson} />}
    </Desk>
  );
}

function Idea({ lesson, example }: { lesson: Lesson; example: string }) {
  return (
    <>
      <Stage label="The example" scene={lesson.example} step={lesson.example.inferences.at(-1)} />
      <section class="panel reading">
        {lesson.idea.map((text) => (
          <p key={text}>
            <Words text={text} />
          </p>
        ))}
        {lesson.terms.length > 0 && (
          <div class="new-words">
            <h3>New words</h3>
            <Definitions terms={lesson.terms} />
            <p class="quiet">Wherever a word has a dotted line, tap it for its meaning.</p>
          </div>
        )}
        <a class="button primary" href={example}>
          Walk through an example
        </a>
      </section>
    </>
  );
}

function WholePuzzle({ lesson: { puzzles, next } }: { lesson: Lesson }) {
  const solved = solvedPuzzles();
  const left = puzzles.filter((each) => !solved.has(each));
  const puzzle = left[0] ?? puzzles[0] ?? "";
  const wins = puzzles.length - left.length;
  return (
    <>
      <Stage
        label="The puzzle"
        scene={{ puzzle, board: readLine(puzzle).cells, candidates: null }}
      />
      <section class="panel">
        <p class="told">
          This puzzle needs what you have just learned, and nothing from later lessons.
          {wins > 0 && ` You have solved ${wins} of this lesson’s ${puzzles.length}.`}
        </p>
        <div class="button-row">
          <a class="button small primary" href={`#${new URLSearchParams({ puzzle })}`}>
            Play it
          </a>
          <a class="button small" href={next ? `#learn=${next.name}` : "#learn"}>
            {next ? `Next: ${next.title}` : "Back to the course"}
          </a>
        </div>
      </section>
    </>
  );
}
