import { useSignal } from "@preact/signals";
import { isOnThisMachine, linkTo } from "../../shell/router";
import { copyText } from "../../ui/transfer";
import { game } from "../session";
import { candidateGrid } from "../state/candidates";
import type { Game } from "../state/game";
import { writeFragment, writeText } from "../state/links";
import { bare, boardLine, puzzleLine } from "../state/position";
import { Item } from "./Item";

interface Form {
  label: string;
  /** What it carries, or what it loses. */
  detail: string;
  write: (game: Game) => string;
}

const linkToPuzzle = (it: Game) => linkTo(writeFragment(bare(it)));

const LINKS: Form[] = [
  { label: "Copy link to the puzzle", detail: "None of your work", write: linkToPuzzle },
  {
    label: "Copy link to this position",
    detail: "With your digits, marks and colours",
    write: (it) => linkTo(writeFragment(it)),
  },
];

const textsFor = ({ layout }: Game): Form[] => [
  { label: "Copy position", detail: "The same as text, for Ninefold to read", write: writeText },
  { label: "Copy givens", detail: "Loses your digits, marks and colours", write: puzzleLine },
  {
    label: "Copy digits",
    detail: "Your digits pass for givens. Loses marks and colours",
    write: boardLine,
  },
  {
    label: "Copy candidates",
    detail: `For forums. Your digits pass for givens. Loses ${layout.isClassic ? "" : "the rules, "}colours, lone notes and the kind of each mark`,
    write: candidateGrid,
  },
];

export function Share() {
  const current = game.value as Game;
  const last = useSignal<{ text: string; copied: boolean } | undefined>(undefined);
  const shown = last.value?.text ?? linkToPuzzle(current);
  const lines = shown.split("\n").length;

  const items = (forms: Form[], icon: "link" | "copy") =>
    forms.map(({ label, detail, write }) => {
      const copy = async () => {
        const text = write(current);
        last.value = { text, copied: await copyText(text) };
      };
      return <Item key={label} icon={icon} label={label} detail={detail} onClick={copy} />;
    });

  return (
    <>
      <div class="menu">
        {items(LINKS, "link")}
        <hr />
        {items(textsFor(current), "copy")}
      </div>
      <div class="copied">
        <p role="status" class="quiet">
          {!last.value
            ? aboutLinks()
            : last.value.copied
              ? "Copied to the clipboard."
              : "The browser would not copy it, so select it below."}
        </p>
        <textarea
          class="field verbatim"
          aria-label="The copied text"
          rows={3}
          wrap={lines > 1 ? "off" : "soft"}
          readOnly
          value={shown}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
    </>
  );
}

function aboutLinks(): string {
  return isOnThisMachine()
    ? "Links lead to your own computer. Others can paste one into any Ninefold."
    : "Browsers never send the part after # to a server.";
}
