/** Text out of the page and into it: the clipboard and files. */

/** Whether the browser allowed it; where it does not, show the text to be copied by hand. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function downloadFile(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Opens the file picker, or a phone's camera; `picked` is called only if a file is chosen. */
export function pickFile(accept: string, picked: (file: File) => void, camera = false): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  if (camera) input.setAttribute("capture", "environment");
  input.addEventListener("change", () => input.files?.[0] && picked(input.files[0]));
  input.click();
}

/** Now, by the local clock, to stamp a file with: 2027-01-31T09:30:00. */
export function localTime(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}
