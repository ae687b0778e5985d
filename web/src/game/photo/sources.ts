/** The ways in which a picture arrives: the camera, a file, a drop or a paste. */
import { signal } from "@preact/signals";
import { pickFile } from "../../ui/transfer";

export type Source = Blob | "camera";

/** The picture that is being read, if there is one. */
export const offered = signal<Source | undefined>(undefined);

export function pickPicture(): void {
  pickFile("image/*", (file) => (offered.value = file));
}

export function openCamera(): void {
  if (!matchMedia("(pointer: coarse)").matches) offered.value = "camera";
  else pickFile("image/*", (file) => (offered.value = file), true);
}

/** Takes pictures that are dropped or pasted anywhere on the page, until the signal says stop. */
export function listenForPictures(arrived: () => void, { signal }: AbortController): void {
  function take(event: Event, data: DataTransfer | null) {
    const file = [...(data?.files ?? [])].find(isPicture);
    if (!file) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    arrived();
    offered.value = file;
  }
  // A spreadsheet copies its cells both as text and as a picture, and the text is exact.
  const hasCells = ({ clipboardData }: ClipboardEvent) =>
    clipboardData?.getData("text").includes("\t");
  const first = { signal, capture: true };
  addEventListener("paste", (event) => hasCells(event) || take(event, event.clipboardData), first);
  addEventListener("drop", (event) => take(event, event.dataTransfer), first);
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    first,
  );
}

function isPicture({ type, name }: File): boolean {
  return type.startsWith("image/") || /\.hei[cf]$/i.test(name);
}
