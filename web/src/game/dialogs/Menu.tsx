import { Icon, type IconName } from "../../ui/Icon";
import { advice, rewindAndSay } from "../advice/advice";
import { paused } from "../clock";
import { startAgain } from "../input";
import { solved } from "../session";
import { go } from "./showing";

export function Menu() {
  const onBoard = (action: () => void) => () => {
    go();
    paused.value = false;
    action();
  };
  return (
    <div class="menu">
      {!solved.value && (
        <>
          <Item icon="rewind" label="Rewind to first mistake" onClick={onBoard(rewindAndSay)} />
          <Item icon="restart" label="Restart" onClick={onBoard(restartAndSay)} />
        </>
      )}
      <Item icon="link" label="Share or copy" onClick={() => go("share")} />
      <Item icon="print" label="Print" onClick={onBoard(() => setTimeout(print))} />
      <hr />
      <Item icon="folder" label="Saved games" onClick={() => go("saved")} />
      <Item icon="chart" label="Best times" onClick={() => go("records")} />
      <Item icon="book" label="Guide" onClick={() => go("guide")} />
    </div>
  );
}

function restartAndSay(): void {
  startAgain();
  advice.value = { kind: "remark", text: "Back to the givens. Undo brings your work back." };
}

export function Item(props: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button type="button" class="item" onClick={props.onClick}>
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}
