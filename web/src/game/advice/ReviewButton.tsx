import { Icon } from "../../ui/Icon";
import { currentId } from "../session";

/** Leads from a finished game to its review, which loads with Learn. */
export function ReviewButton() {
  return (
    <a class="button" href={`#learn&review=${currentId()}`}>
      <Icon name="book" />
      Review
    </a>
  );
}
