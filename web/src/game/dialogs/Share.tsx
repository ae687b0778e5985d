import { useSignal } from "@preact/signals";
import { linkTo } from "../../shell/router";
import { copyText } from "../../ui/transfer";
import { game } from "../session";
import { candidateGrid } from "../state/candidates";
import type { Game } from "../state/game";
import { writeFragment } from "../state/links";
import { bare, boardLine, puzzleLine } from "../state/position";
import { Item } from "./Menu";

const LINKS = {
  "Copy link to the puzzle": (it: Game) => linkTo(writeFragment(bare(it))),
  "Copy link to this position": (it: Game) => linkTo(writeFragment(it)),
};

const TEXTS = {
  "Copy givens": puzzleLine,
  "Copy digits": boardLine,
  "Copy candidates": candidateGrid,
};

export function Share() {
  const last = useSignal<{ text: string; copied: boolean } | undefined>(undefined);

  const items = (forms: Record<string, (game: Game) => string>, icon: "link" | "copy") =>
    Object.entries(forms).map(([label, write]) => {
      const copy = async () => {
        const text = write(game.value as Game);
        last.value = { text, copied: await copyText(text) };
      };
      return <Item key={label} icon={icon} label={label} onClick={copy} />;
    });

  return (
    <>
      <div class="menu">
        {items(LINKS, "link")}
        <hr />
        {items(TEXTS, "copy")}
      </div>
      <p role="status" class="quiet">
        {!last.value
          ? "A link holds the puzzle after its #, which browsers never send to a server."
          : last.value.copied
            ? "Copied to the clipboard."
            : "The browser would not copy it, so select it below."}
      </p>
      <textarea
        class="field verbatim"
        aria-label="The copied text"
        rows={3}
        readOnly
        value={last.value?.text ?? linkTo(writeFragment(bare(game.value as Game)))}
        onFocus={(event) => event.currentTarget.select()}
      />
    </>
  );
}
