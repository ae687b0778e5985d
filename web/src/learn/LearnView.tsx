import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { route } from "../shell/router";
import { Button } from "../ui/Button";
import { Waiting } from "../ui/Waiting";
import { type Chapter, contents, TROUBLE } from "./calls";
import { LessonPage } from "./LessonPage";
import "./learn.css";

export function LearnView() {
  const chapters = useSignal<Chapter[] | "waiting" | "failed">("waiting");
  const wanted = route.value.get("learn");

  async function load() {
    chapters.value = "waiting";
    chapters.value = await contents().catch(() => "failed" as const);
  }

  useEffect(() => void load(), []);
  if (typeof chapters.value === "string") {
    return (
      <div class="interlude" role="status">
        {chapters.value === "waiting" ? (
          <Waiting>Loading the lessons…</Waiting>
        ) : (
          <>
            <p>{TROUBLE}</p>
            <Button onClick={load}>Retry</Button>
          </>
        )}
      </div>
    );
  }

  const lessons = chapters.value.flatMap((chapter) => chapter.lessons);
  const at = lessons.findIndex(({ name }) => name === wanted);
  const lesson = lessons[at];
  return lesson ? (
    <LessonPage key={wanted} lesson={lesson} previous={lessons[at - 1]} next={lessons[at + 1]} />
  ) : (
    <Contents chapters={chapters.value} missing={Boolean(wanted)} />
  );
}

function Contents({ chapters, missing }: { chapters: Chapter[]; missing: boolean }) {
  return (
    <div class="contents">
      <h2>Learn the techniques</h2>
      {missing && <p role="alert">There is no lesson at that address. These are all of them.</p>}
      <p>
        Each has a short lesson, an example and positions to practise on. They run from the easiest
        to the hardest, and the first three chapters are enough for any Hard puzzle.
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
    </div>
  );
}
