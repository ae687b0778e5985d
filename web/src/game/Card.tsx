import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusCursor } from "../board/Board";
import { IconButton } from "../ui/Button";

interface Props {
  /** What the card is about; without it the card is empty. A new one is read from its top. */
  subject: unknown;
  onDismiss?: () => void;
  children: ComponentChildren;
}

/** The place beside the board where the game speaks. A screen reader reads out each change. */
export function Card({ subject, onDismiss, children }: Props) {
  const region = useRef<HTMLDivElement>(null);
  const heldFocus = region.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (subject) {
      region.current?.scrollTo(0, 0);
      region.current?.parentElement?.scrollTo(0, 0);
    }
    // The button that was pressed may have gone; the keyboard then returns to the board.
    if (heldFocus && document.activeElement === document.body) focusCursor(document);
  }, [subject]);
  return (
    // A card that has to scroll must take the keyboard.
    <div ref={region} class={subject ? "card" : ""} tabIndex={subject ? 0 : undefined}>
      <div role="status">{children}</div>
      {Boolean(subject) && onDismiss && (
        <IconButton icon="close" label="Put away" onClick={onDismiss} />
      )}
    </div>
  );
}
