import { Dialog } from "../../ui/Dialog";
import { rejectedByLegup } from "../actions/download";

const STEPS_NAMED = 12;

export function LegupDialog() {
  const count = rejectedByLegup.value.length;
  if (!count) return null;
  return (
    <Dialog title="LEGUP will disagree" onClose={() => (rejectedByLegup.value = [])}>
      <p>
        {count === 1 ? "Step" : "Steps"} {rejectedByLegup.value.slice(0, STEPS_NAMED).join(", ")}
        {count > STEPS_NAMED && " and more"} {count === 1 ? "is" : "are"} right, but LEGUP 7.1.1
        will mark {count === 1 ? "it" : "them"} as wrong: its No Cell for Number rules overlook some
        contradictions.
      </p>
      <p>
        The file has been saved, and Ninefold accepts those steps. If your work is marked in LEGUP,
        close each of those branches by another rule, or split it further.
      </p>
    </Dialog>
  );
}
