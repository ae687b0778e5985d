/** A sentence whose special words can be tapped for their meaning. */
import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { python } from "../engine/python";
import { Dialog } from "../ui/Dialog";

export interface Term {
  /** The word, and then the other ways in which a sentence may have it. */
  forms: string[];
  meaning: string;
}

export const glossary = signal<Term[]>([]);
let requested = false;

async function loadGlossary(): Promise<void> {
  if (requested) return;
  requested = true;
  try {
    glossary.value = await python<Term[]>("lessons.glossary");
  } catch {
    requested = false; // The sentence reads without it, and the next one asks again.
  }
}

export function Words({ text }: { text: string }) {
  const asked = useSignal<Term | undefined>(undefined);
  useEffect(() => void loadGlossary(), []);
  return (
    <>
      {marked(text, glossary.value).map(({ words, stop, term }) =>
        term ? (
          <span key={words} class="unbroken">
            <button type="button" class="term" onClick={() => (asked.value = term)}>
              {words}
            </button>
            {stop}
          </span>
        ) : (
          words + stop
        ),
      )}
      {asked.value && (
        <Dialog title={headword(asked.value)} onClose={() => (asked.value = undefined)}>
          {asked.value.meaning}
        </Dialog>
      )}
    </>
  );
}

export function Definitions({ terms }: { terms: readonly Term[] }) {
  return (
    <dl class="definitions">
      {terms.map((term) => (
        <div key={term.meaning}>
          <dt>{headword(term)}</dt>
          <dd>{term.meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

const headword = ({ forms: [word = ""] }: Term) => word.charAt(0).toUpperCase() + word.slice(1);

interface Piece {
  words: string;
  /** A closing mark, which would otherwise wrap to a line of its own after a button. */
  stop: string;
  term?: Term;
}

/** The text in pieces, with a term beside the first use of each. */
function marked(text: string, terms: readonly Term[]): Piece[] {
  const forms = terms.flatMap((term) => term.forms).sort((a, b) => b.length - a.length);
  if (!forms.length) return [{ words: text, stop: "" }];
  const unused = new Set(terms);
  return text.split(new RegExp(`(\\b(?:${forms.join("|")})\\b[.,:;]?)`, "i")).map((piece) => {
    const words = piece.replace(/[.,:;]$/, "");
    const term = [...unused].find((each) => each.forms.includes(words.toLowerCase()));
    if (term) unused.delete(term);
    return { words, stop: piece.slice(words.length), term };
  });
}
