import { rewindAndSay } from "../advice/advice";
import { paused } from "../clock";
import { startAgain } from "../input";
import { solved } from "../session";
import { Item } from "./Item";
import { go } from "./showing";

export function Menu() {
  const onBoard = (action: () => void) => () => {
    go();
    paused.value = false;
    action();
  };
  return (
    <div class="menu">
      <Item icon="book" label="Guide" onClick={() => go("guide")} />
      {!solved.value && (
        <>
          <Item icon="rewind" label="Rewind to first mistake" onClick={onBoard(rewindAndSay)} />
          <Item icon="restart" label="Restart" onClick={onBoard(startAgain)} />
        </>
      )}
      <Item icon="link" label="Share or copy" onClick={() => go("share")} />
      <Item icon="print" label="Print" onClick={onBoard(() => setTimeout(print))} />
      <hr />
      <Item icon="folder" label="Saved games" onClick={() => go("saved")} />
      <Item icon="calendar" label="Past dailies" onClick={() => go("calendar")} />
      <Item icon="chart" label="Records" onClick={() => go("records")} />
    </div>
  );
}
