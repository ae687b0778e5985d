/** The path with a learner's progress along it, and the reference that stands apart. */
import { useLayoutEffect } from "preact/hooks";
import { Legend } from "../telling/Legend";
import { Definitions, glossary, Words } from "../telling/Words";
import { Icon } from "../ui/Icon";
import type { Chapter, Course, Entry } from "./calls";
import { isLearned, partsDone, solvedPuzzles } from "./progress";

export function Contents({ course, missing }: { course: Course; missing: boolean }) {
  const lessons = course.path.flatMap((chapter) => chapter.lessons);
  const learned = lessons.filter(({ name }) => isLearned(name));
  // A player who began further on goes on from there, and is sent back only at the end.
  const furthest = lessons.findLastIndex((each) => learned.includes(each));
  const next = lessons[furthest + 1] ?? lessons.find((each) => !learned.includes(each));
  const solved = solvedPuzzles();
  return (
    <div class="contents">
      <h2>Learn Sudoku</h2>
      {missing && <p role="alert">There is no lesson at that address. These are all of them.</p>}
      <p>
        From the rules to the hardest chains. Each lesson has an example, a near miss, practice and
        a whole puzzle. Begin wherever you like.
      </p>
      <div class="onward">
        {next && (
          <a class="button primary" href={`#learn=${next.name}`}>
            {learned.length ? "Go on" : "Begin"}: {next.title}
          </a>
        )}
        <span class="quiet">
          {learned.length} of {lessons.length} lessons learned
        </span>
      </div>
      <div class="chapters">
        {course.path.map((chapter, index) => (
          <ChapterCard key={chapter.title} {...{ chapter, next, solved }} number={index + 1} />
        ))}
      </div>
      <h2>Other kinds of puzzle</h2>
      <div class="chapters">
        {course.variants.map((chapter) => (
          <ChapterCard key={chapter.title} {...{ chapter, solved }} />
        ))}
      </div>
      <h2>Reference</h2>
      <p>
        <a href="#learn=reference">The rare techniques, the glossary and the legend</a>
      </p>
    </div>
  );
}

interface CardProps {
  chapter: Chapter;
  number?: number;
  next?: Entry;
  solved: ReadonlySet<string>;
}

function ChapterCard({ chapter, number, next, solved }: CardProps) {
  return (
    <section>
      <h3>
        {number && `${number}. `}
        {chapter.title}
      </h3>
      <p class="quiet">{chapter.promise}</p>
      <ol class="path">
        {chapter.lessons.map((entry) => {
          const done = partsDone(entry, solved).length;
          return (
            <li key={entry.name} class={isLearned(entry.name) ? "learned" : ""}>
              <a href={`#learn=${entry.name}`} aria-current={entry === next ? "step" : undefined}>
                <span class="stop">{isLearned(entry.name) && <Icon name="tick" />}</span>
                {entry.title}
                {isLearned(entry.name) && <span class="unseen">, learned</span>}
                {done > 0 && <span class="quiet">{done} of 4</span>}
              </a>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Reference({ chapters }: { chapters: Chapter[] }) {
  useLayoutEffect(() => scrollTo(0, 0), []);
  const byWord = [...glossary.value].sort((a, b) => `${a.forms}`.localeCompare(`${b.forms}`));
  return (
    <div class="contents">
      <a href="#learn">The course</a>
      <h2>Reference</h2>
      <p>
        <Words text="Special cases of the course’s techniques, and rare ones that a hint may use." />
      </p>
      <div class="chapters">
        {chapters.map(({ title, lessons }) => (
          <section key={title}>
            <h3>{title}</h3>
            <ul>
              {lessons.map(({ name, title }) => (
                <li key={name}>
                  <a href={`#learn=${name}`}>{title}</a>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <h2>Legend</h2>
      <Legend />
      <h2>Glossary</h2>
      <Definitions terms={byWord} />
    </div>
  );
}
