import { Dialog } from "../../ui/Dialog";
import { current } from "../session";

const WORDS = {
  R2C3: "The cell in row 2 and column 3, counted from the top left.",
  "Box, region": "One of the nine 3 by 3 squares. The rules’ names call it a region.",
  Sees: "A cell sees the digits in its row, its column and its box.",
  Fits: "A digit fits in an empty cell that does not see one like it.",
  "Direct rule": "Places a digit that is forced.",
  "Case rule, split": "Tries every possibility. Each case supposes one, which may well be false.",
  "Contradiction rule": "Shows that a branch can hold no solution.",
  Branch: "A run of steps from the start, through one case of each split.",
  "Open, closed, solved":
    "A branch is closed by a contradiction, and solved when its grid is full and repeats nothing. Until then it is open.",
  Merge: "Joins branches, and keeps the digits that all of them hold.",
};

export function WordsDialog({ onClose }: { onClose: () => void }) {
  const { claim, howToMeet, cells } = current().goal;
  return (
    <Dialog title="What the words mean" onClose={onClose}>
      <p>
        <strong>The goal is to show that {claim}.</strong> {howToMeet}{" "}
        {cells.length > 0 && "A ring on the board marks each of the goal’s cells."}
      </p>
      <dl class="proof-words">
        {Object.entries(WORDS).map(([word, meaning]) => (
          <div key={word}>
            <dt>{word}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
