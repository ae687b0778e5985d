import { route } from "../shell/router";
import { Contents, Reference } from "./Contents";
import { type Course, course, lesson } from "./calls";
import { LessonPage } from "./LessonPage";
import { Loading } from "./Loading";
import { ReviewPage } from "./review/ReviewPage";
import "./contents.css";
import "./desk.css";

export function LearnView() {
  const reviewed = route.value.get("review");
  if (reviewed) return <ReviewPage key={reviewed} id={reviewed} />;
  return <Loading load={course}>{(loaded) => <Page course={loaded} />}</Loading>;
}

function Page({ course }: { course: Course }) {
  const name = route.value.get("learn") ?? "";
  if (name === "reference") return <Reference chapters={course.reference} />;
  const chapters = [...course.path, ...course.variants, ...course.reference];
  if (!chapters.some(({ lessons }) => lessons.some((each) => each.name === name))) {
    return <Contents course={course} missing={Boolean(name)} />;
  }
  return (
    <Loading key={name} load={() => lesson(name)} waiting="Opening the lesson…">
      {(loaded) => <LessonPage lesson={loaded} />}
    </Loading>
  );
}
