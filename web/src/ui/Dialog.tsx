import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { Notices } from "./Notices";
import { justTapped } from "./secondTap";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export const dialogsOpen = signal(0);

/** A modal dialog, open for as long as it is rendered. It shows the notices, which it would cover. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    dialogsOpen.value += 1;
    return () => {
      dialogsOpen.value -= 1;
      element?.close();
      if (document.activeElement === document.body) opener?.focus();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && !justTapped() && onClose()}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      <Notices />
    </dialog>
  );
}
