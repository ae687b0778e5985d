/** Short messages that never block the page. */
import { signal } from "@preact/signals";

export interface Notice {
  topic: string;
  text: string;
  /** Takes back what the notice reports. */
  undo?: () => void;
}

const BRIEF_MS = 4000;
const UNDO_MS = 15_000;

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

/** Reports a loss, with a button that brings it back. It stays until the person moves on. */
export function offerUndo(topic: string, text: string, undo: () => void): Notice {
  dismissUndos("replaced");
  return notify(topic, text, undo);
}

/** The same for what can also be found again later, so the notice goes by itself. */
export function mentionReplaced(text: string, undo: () => void): void {
  const notice = offerUndo("replaced", text, undo);
  setTimeout(() => dismiss(notice), UNDO_MS);
}

/** Withdraws the offer on one topic, or all of them. */
export function dismissUndos(only?: string): void {
  const offers = notices.peek().filter(({ topic, undo }) => undo && topic === (only ?? topic));
  offers.forEach(dismiss);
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
