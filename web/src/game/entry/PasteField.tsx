import { useRef } from "preact/hooks";
import { readText } from "./entry";

const TYPING_PAUSE_MS = 400;

export function PasteField() {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  function onInput(event: InputEvent & { currentTarget: HTMLTextAreaElement }) {
    const text = event.currentTarget.value;
    clearTimeout(timer.current);
    if (!text.trim()) return;
    // Text typed key by key is not yet a puzzle, and should not be told so at every key.
    if (event.data?.length === 1) timer.current = setTimeout(readText, TYPING_PAUSE_MS, text);
    else readText(text);
  }
  return (
    <label class="paste">
      <span class="quiet">Type row by row; a dot or 0 skips a cell. Or paste:</span>
      <textarea
        class="field"
        rows={2}
        placeholder="A line, a grid or a link"
        spellcheck={false}
        autocapitalize="off"
        onInput={onInput}
        // A new paste takes the place of the last.
        onPaste={(event) => event.currentTarget.select()}
      />
    </label>
  );
}
