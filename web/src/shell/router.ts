/** The address's fragment, such as `#puzzle=…&board=…`, read as parameters. It is never sent. */
import { signal } from "@preact/signals";

const parse = (fragment: string) => new URLSearchParams(fragment.replace(/^#/, ""));

export const route = signal(parse(location.hash));

addEventListener("hashchange", () => {
  route.value = parse(location.hash);
});

/** Changes the address without adding to the history, and without telling `route`'s readers. */
export function replaceAddress(fragment: string): void {
  history.replaceState(null, "", linkTo(fragment));
}

/** The full address of a fragment of this site. */
export function linkTo(fragment: string): string {
  return `${location.href.split("#")[0]}${fragment && `#${fragment}`}`;
}

const THIS_MACHINE = /^(.*\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1\]$/;

/** Whether a link to this site would be of no use to anybody else. */
export function isOnThisMachine(): boolean {
  return THIS_MACHINE.test(location.hostname);
}
