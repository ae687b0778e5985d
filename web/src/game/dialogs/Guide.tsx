import { game } from "../session";
import { rulesInWords } from "../state/kinds";

const KEYS = [
  ["Arrows", "Move; with Shift, select more cells"],
  ["1–9", "Write a digit; on a large board, A to G too"],
  ["Shift+1–9", "Write a note (Alt also works)"],
  ["Ctrl+1–9", "Write a centre mark, if they are on"],
  ["Delete", "Erase"],
  ["Ctrl+Z", "Undo; with Shift, redo (Cmd on a Mac)"],
  ["N", "Notes on or off"],
  ["M", "Next mode: digits, notes, and any extras"],
  ["F", "Fill notes (Alt+F where F is a digit)"],
  ["C", "Check (Alt+C where C is a digit)"],
  ["H", "Hint"],
  ["P", "Pause"],
  ["Esc", "Put a hint away"],
];

export function Guide() {
  const layout = game.value?.layout;
  return (
    <div class="guide">
      {layout && !layout.isClassic && (
        <>
          <h3>This puzzle</h3>
          <p>{rulesInWords(layout, true).join(" ")}</p>
          {layout.cages.length > 0 && (
            <p>
              Select a cell to see the combinations that its cage has left, and tap one to strike it
              out. Drag over several cages to see their sum.
            </p>
          )}
        </>
      )}
      <h3>The classic rules</h3>
      <p>
        Complete the grid so that no digit from 1 to 9 appears twice in a row, a column or one of
        the nine boxes. The bold digits are the givens, and they leave exactly one way to do it. You
        never add anything up. R3C5 means the cell in row 3 and column 5.
      </p>

      <h3>Where to start</h3>
      <p>
        Pick the commonest digit on the board. Each copy bars its row and column, which often leaves
        one free cell in another box. Next try the boxes that are nearly full, and ask what they
        lack. When that dries up, press Fill notes: every harder technique works by crossing notes
        out.
      </p>

      <h3>The levels</h3>
      <p>A level says what you will need to know, not how many givens you get.</p>
      <dl>
        <dt>Easy</dt>
        <dd>Naked singles: some cell always has room for just one digit.</dd>
        <dt>Medium</dt>
        <dd>Also hidden singles: a digit that fits only one cell of a row, column or box.</dd>
        <dt>Hard</dt>
        <dd>
          Also four ways to cross notes out. Locked candidates: a digit held to the place where a
          box and a line cross. Naked pairs and triples: two or three cells that use up as many
          digits. Hidden pairs: two digits with the same two cells to go in.
        </dd>
        <dt>Expert</dt>
        <dd>Still one solution, but it takes more: a fish, a wing, a chain or a trial.</dd>
      </dl>
      <p>
        The level under the clock is measured from the puzzle itself. The number beside it scores
        the hardest step, from about 1 to 12. Each level has a daily puzzle, the same for everyone,
        which changes at your midnight.
      </p>

      <h3>When you are stuck</h3>
      <p>
        A red, underlined digit repeats in a row, column or box; a digit that is not red may still
        be wrong. Check counts the wrong ones, and a second press marks them. Hint names a
        technique, then shows where, then explains. It works from the digits, and from your notes
        only if you ask for that in Settings.
      </p>
      <p>
        In a hint’s drawing, filled notes make the pattern and slashed ones fall. A solid arrow
        reads “if not this, then that”, and a dashed one “if this, then not that”.
      </p>

      <h3>Keys</h3>
      <table class="table">
        <tbody>
          {KEYS.map(([key, effect]) => (
            <tr key={key}>
              <th scope="row">
                <kbd>{key}</kbd>
              </th>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
