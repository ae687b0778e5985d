import { Button } from "../../ui/Button";
import { current } from "../session";
import { openGenerated, openGuide } from "../start/opening";
import { stageOf } from "./lesson";

export function GuidePanel() {
  const { tree, proved, work } = current();
  const { title, idea, task } = stageOf(tree, proved);
  return (
    <section class="guide-panel" aria-label="Guide">
      <div role="status">
        <h3>{title}</h3>
        <p>{idea}</p>
        <p>
          <strong>{task}</strong>
        </p>
      </div>
      {proved ? (
        <Button look="small primary" onClick={() => openGenerated("easy")}>
          Prove an Easy puzzle
        </Button>
      ) : (
        work.steps.length > 0 && (
          <Button look="small" onClick={openGuide}>
            Start again
          </Button>
        )
      )}
    </section>
  );
}
