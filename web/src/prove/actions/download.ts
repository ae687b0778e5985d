import { signal } from "@preact/signals";
import { python } from "../../engine/python";
import { mention } from "../../shell/notices";
import { downloadFile, localTime } from "../../ui/transfer";
import { command, current } from "../session";

interface Download {
  xml: string;
  verdict: string;
  rejected: number[];
}

/** The numbers of the downloaded steps that are right, but that LEGUP will mark as wrong. */
export const rejectedByLegup = signal<number[]>([]);

export function downloadXml(title: string, usualName: string, xml: string): void {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60);
  downloadFile(`${/[^-]/.test(name) ? name : usualName}.xml`, xml, "application/xml");
}

export const download = command(async () => {
  const file = await python<Download>("proofs.download", { saved: localTime() });
  const { exercise, name } = current().work;
  downloadXml(exercise.tag || name, "proof", file.xml);
  mention(`Downloaded; ${file.verdict}.`);
  rejectedByLegup.value = file.rejected;
});
