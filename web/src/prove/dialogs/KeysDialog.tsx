import { Dialog } from "../../ui/Dialog";
import { shortcuts } from "../keyboard";

/** The keys that the board and the tree handle themselves. */
const BUILT_IN: Record<string, [keys: string, does: string][]> = {
  "On the board": [
    ["Arrows", "Select a cell"],
    ["1 to 9", "Enter a digit; after a case rule, split on that digit"],
    ["Enter", "After a case rule, split as the selected cell shows"],
    ["Backspace", "Erase the cell’s digit, and the step that placed it"],
    ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ],
  "In the tree": [
    ["Up, Down, Home, End", "Go through the steps"],
    ["Left, Right", "Fold, unfold; with Shift, go sideways"],
    ["Space", "Pick a branch to merge; M then merges"],
    ["+, -", "Zoom"],
  ],
};

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const groups = Object.entries(shortcuts()).map(([heading, members]) => {
    return [heading, members.map(({ key, does }) => [key, does])] as const;
  });
  return (
    <Dialog title="Keys" onClose={onClose}>
      {[...groups, ...Object.entries(BUILT_IN)]
        .filter(([, rows]) => rows.length)
        .map(([heading, rows]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl class="proof-keys">
              {rows.map(([keys, does]) => (
                <div key={keys}>
                  <dt>
                    <kbd>{keys}</kbd>
                  </dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
    </Dialog>
  );
}
