import { useSignal } from "@preact/signals";
import { python } from "../engine/python";
import { mention } from "../shell/notices";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { downloadFile, localTime } from "../ui/transfer";
import { command, current } from "./session";
import type { Exercise } from "./state/steps";

interface Download {
  xml: string;
  verdict: string;
  /** The numbers of the steps that are right, but that LEGUP will mark as wrong. */
  rejected: number[];
}

const STEPS_NAMED = 12;

export function downloadXml({ tag }: Exercise, usualName: string, xml: string): void {
  const name = tag.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60);
  downloadFile(`${/[^-]/.test(name) ? name : usualName}.xml`, xml, "application/xml");
}

export function DownloadButton() {
  const rejected = useSignal<number[]>([]);
  const download = command(async () => {
    const file = await python<Download>("proofs.download", { saved: localTime() });
    downloadXml(current().work.exercise, "proof", file.xml);
    mention(`Downloaded; ${file.verdict}.`);
    rejected.value = file.rejected;
  });
  const count = rejected.value.length;
  return (
    <>
      <Button look="small" icon="download" onClick={download}>
        Download
      </Button>
      {count > 0 && (
        <Dialog title="LEGUP will disagree" onClose={() => (rejected.value = [])}>
          <p>
            {count === 1 ? "Step" : "Steps"} {rejected.value.slice(0, STEPS_NAMED).join(", ")}
            {count > STEPS_NAMED && " and more"} {count === 1 ? "is" : "are"} right, but LEGUP 7.1.1
            will mark {count === 1 ? "it" : "them"} as wrong: its No Cell for Number rules overlook
            some contradictions.
          </p>
          <p>
            The file has been saved, and Ninefold accepts those steps. If your work is marked in
            LEGUP, close each of those branches by another rule, or split it further.
          </p>
        </Dialog>
      )}
    </>
  );
}
