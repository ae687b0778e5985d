/** Short messages that never block the page. */
import { signal } from "@preact/signals";

export interface Notice {
  topic: string;
  text: string;
  /** Takes back what the notice reports. */
  undo?: () => void;
}

const BRIEF_MS = 4000;

export const notices = signal<readonly Notice[]>([]);

/** Shows a notice until it is dismissed, in place of any other on the same topic. */
export function notify(topic: string, text: string, undo?: () => void): Notice {
  const notice = { topic, text, undo };
  notices.value = [...notices.peek().filter((other) => other.topic !== topic), notice];
  return notice;
}

/** Shows a confirmation, which goes by itself. */
export function mention(text: string): void {
  const notice = notify("mention", text);
  setTimeout(() => dismiss(notice), BRIEF_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** What a screen reader is told next; it is not shown. */
export const announcement = signal("");

export function announce(text: string): void {
  // A live region speaks only when it changes, so the same words twice must differ.
  announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
}
