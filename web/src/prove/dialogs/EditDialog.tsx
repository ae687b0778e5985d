import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/words";
import {
  canGoAlone,
  changeRule,
  offerToInsert,
  removeFromSelected,
  removeSelected,
  stepsFrom,
} from "../actions/editing";
import { allowedRules, current, selected } from "../session";
import { splitOf } from "../state/nodes";
import { headline } from "../words";

/** All that can be done to the selected step. Each choice says how many steps it would take. */
export function EditDialog({ onClose }: { onClose: () => void }) {
  const node = selected.value;
  const { guided } = current().work;
  const rules = node.rule && !guided ? new Set([...allowedRules(node.rule.group), node.rule]) : [];
  const taken = counted(stepsFrom(splitOf(node)).length, "step");
  const canInsert = node.children.length > 0 && !guided && allowedRules("direct").length > 0;
  const choose = (action: () => void) => () => {
    onClose();
    action();
  };
  return (
    <Dialog
      title={node.step ? `Step ${node.number}: ${headline(node)}` : "The start"}
      onClose={onClose}
    >
      <div class="proof-menu">
        {[...rules].length > 1 && (
          <select
            class="field"
            aria-label="This step’s rule"
            value={node.rule?.id}
            onChange={(event) => changeRule(event.currentTarget.value)}
          >
            {[...rules].map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        )}
        {canInsert && <Button onClick={choose(offerToInsert)}>Insert a step after this</Button>}
        {canGoAlone(node) && node.children.length > 0 && (
          <Button onClick={choose(removeSelected)}>Delete this step alone</Button>
        )}
        <Button onClick={choose(removeFromSelected)}>
          {node.rule?.group === "case" ? "Delete the whole split" : "Delete from here on"} ({taken})
        </Button>
      </div>
    </Dialog>
  );
}
