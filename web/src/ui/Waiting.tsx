import type { ComponentChildren } from "preact";

export function Waiting({ children }: { children: ComponentChildren }) {
  return <p class="waiting">{children}</p>;
}
