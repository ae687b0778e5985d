/** The ways into a proof: a link, a file, pasted text, a new puzzle, the guide and saved work. */
import { signal } from "@preact/signals";
import { kernel } from "../../engine/kernel";
import type { Level } from "../../engine/puzzle";
import { python } from "../../engine/python";
import { mention } from "../../shell/notices";
import { replaceAddress } from "../../shell/router";
import { Draft } from "../../storage/draft";
import { FIRST_PUZZLE } from "../guide/lesson";
import { cursor } from "../moves";
import { current, inTurn, judged, open, proofs, save, sentenceFor } from "../session";
import { type Exercise, newWork, type Step, sameExercise, type Work } from "../state/steps";

/** As proof/reader.py has it. Past this, a file is not even read. */
const MAX_FILE_BYTES = 32 * 2 ** 20;

/** Whether the start screen is up in place of the open proof. */
export const choosing = signal(false);

export const opening = signal(false);

/** Why the last thing would not open, and how to try it again. */
export const failure = signal<{ text: string; retry: () => void } | undefined>(undefined);

export function savedProofs(): { id: string; value: Work }[] {
  return proofs.list().sort((a, b) => b.value.savedAt - a.value.savedAt);
}

function attempt(subject: string, task: () => Promise<void>): void {
  opening.value = true;
  failure.value = undefined;
  inTurn(task)
    .then(
      () => (cursor.value = undefined),
      (error) => {
        const text = `${subject} could not be opened. ${sentenceFor(error)}`;
        failure.value = { text, retry: () => attempt(subject, task) };
      },
    )
    .finally(() => {
      choosing.value = Boolean(failure.value);
      opening.value = false;
    });
}

async function read(call: string, request: object, guided = false): Promise<Work> {
  const { exercise, steps } = await python<{ exercise: Exercise; steps: Step[] }>(call, request);
  return newWork(exercise, steps, guided);
}

async function begin(work: Work): Promise<void> {
  await open(work);
  save(current().work);
}

/** Shows the address's exercise if it has one, and otherwise what this tab last had open. */
export function arrive(link: URLSearchParams): void {
  const last = Draft.lastOpened(proofs);
  if (link.get("prove")) attempt("That link", () => follow(link));
  else if (!judged.value && last && proofs.get(last)) resume(last);
}

async function follow(link: URLSearchParams): Promise<void> {
  const work = await read("exercises.read_link", { link: Object.fromEntries(link) });
  const isSame = ({ value }: { value: Work }) =>
    value.steps.length > 0 && !value.guided && sameExercise(value.exercise, work.exercise);
  const earlier = work.steps.length ? undefined : savedProofs().find(isSame);
  await open(earlier?.value ?? work, earlier?.id);
  if (earlier) mention("Here is your earlier work on this exercise.");
}

export function resume(id: string): void {
  attempt("That proof", async () => {
    const work = proofs.get(id);
    if (work) await open(work, id);
    replaceAddress("prove");
  });
}

export function openGuide(): void {
  const request = { link: { prove: FIRST_PUZZLE, help: "off", tag: "First proof" } };
  attempt("The guide", async () => begin(await read("exercises.read_link", request, true)));
}

export function openGenerated(level: Level): void {
  attempt("A new puzzle", async () => {
    const { givens } = await (await kernel()).deal(level);
    await begin(await read("exercises.read_link", { link: { prove: givens } }));
  });
}

export function openText(text: string): void {
  const fragment = /^\S*#(prove=\S+)$/.exec(text.trim())?.[1];
  if (fragment) attempt("That link", () => follow(new URLSearchParams(fragment)));
  else openFile(new Blob([text]), "That text");
}

export function openFile(file: Blob, subject = "That file"): void {
  attempt(subject, async () => {
    // One byte too many is enough for Python to refuse it.
    const base64 = await inBase64(file.slice(0, MAX_FILE_BYTES + 1));
    await begin(await read("exercises.read_file", { base64 }));
  });
}

function inBase64(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(content);
  });
}
