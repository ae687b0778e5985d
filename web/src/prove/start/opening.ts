/** The ways into a proof: a link, a file, pasted text, a new puzzle, the guide and saved work. */
import { computed, signal } from "@preact/signals";
import { kernel } from "../../engine/kernel";
import { type Level, levelName } from "../../engine/puzzle";
import { python, Refusal } from "../../engine/python";
import { mention, notify } from "../../shell/notices";
import { replaceAddress } from "../../shell/router";
import { Draft } from "../../storage/draft";
import { say } from "../attention";
import { isFirstProof } from "../guide/firstProof";
import { current, inTurn, judged, open, proofs, save, sentenceFor } from "../session";
import { type Exercise, newWork, type Step, sameExercise, type Work } from "../state/steps";
import { sentence } from "../words";

/** As proof/files/documents.py has it. Past this, a file is not even read. */
const MAX_FILE_BYTES = 32 * 2 ** 20;

/** What bridge/exercises.py makes of a link or a file. */
interface Opened {
  exercise: Exercise;
  steps: Step[];
  link: string;
  warnings: string[];
}

/** Whether the start screen is up in place of the open proof. */
export const choosing = signal(false);

export const opening = signal(false);

export const atWork = computed(() => Boolean(judged.value) && !choosing.value && !opening.value);

/** Why the last thing would not open, and how to try it again. */
export const failure = signal<{ text: string; retry: () => void } | undefined>(undefined);

export function savedProofs(): { id: string; value: Work }[] {
  return proofs.list().sort((a, b) => b.value.savedAt - a.value.savedAt);
}

/** If something pasted or dropped will not open, the student stays at the work that was open. */
function attempt(subject: string, task: () => Promise<void>, staysAtWork = atWork.value): void {
  opening.value = true;
  failure.value = undefined;
  inTurn(task)
    .catch((error) => {
      const text = `${subject} could not be opened. ${sentenceFor(error)}`;
      if (staysAtWork) say(text);
      else failure.value = { text, retry: () => attempt(subject, task) };
    })
    .finally(() => {
      choosing.value = Boolean(failure.value);
      opening.value = false;
    });
}

/** Shows an exercise, or earlier work on it. Until it is edited, only the address remembers it. */
async function show(opened: Opened, name = "", address = opened.link): Promise<void> {
  const { exercise, steps, warnings } = opened;
  const isSame = ({ value }: { value: Work }) => sameExercise(value.exercise, exercise);
  const earlier = steps.length ? undefined : savedProofs().find(isSame);
  const fresh = { ...newWork(exercise, steps), name, guided: isFirstProof(exercise) };
  await open(earlier?.value ?? fresh, earlier?.id);
  replaceAddress(address);
  if (earlier?.value.steps.length) mention("Here is your earlier work on this exercise.");
  if (warnings.length) notify("proof", warnings.map(sentence).join(" "));
}

async function follow(link: Record<string, string>, name = ""): Promise<void> {
  const opened = await python<Opened>("exercises.read_link", { link });
  // A question from the game comes with its proof, which the exercise's own link would lose.
  await show(opened, name, opened.steps.length ? String(new URLSearchParams(link)) : opened.link);
}

/** Shows the address's exercise if it has one, and otherwise what this tab last had open. */
export function arrive(link: URLSearchParams): void {
  const last = Draft.lastOpened(proofs);
  if (link.get("prove")) attempt("That link", () => follow(Object.fromEntries(link)), false);
  else if (!judged.value && last && proofs.get(last)) resume(last);
}

export function resume(id: string): void {
  attempt("That proof", async () => {
    const work = proofs.get(id);
    if (work) await open(work, id);
    replaceAddress("prove");
  });
}

export function openLink(link: Record<string, string>): void {
  attempt("That link", () => follow(link));
}

export function openGenerated(level: Level): void {
  attempt("A new puzzle", async () => {
    const { givens } = await (await kernel()).deal(level);
    await follow({ prove: givens }, `${levelName(level)} puzzle`);
  });
}

export function openText(text: string): void {
  const question = /^\S*#(prove=\S+&why\S*)$/.exec(text.trim())?.[1];
  if (question) openLink(Object.fromEntries(new URLSearchParams(question)));
  else openFile(new Blob([text]), "That text");
}

export function openFile(file: Blob, subject = "That file"): void {
  attempt(subject, async () => {
    // One byte too many is enough for Python to refuse it.
    const base64 = await inBase64(file.slice(0, MAX_FILE_BYTES + 1));
    const request = { base64, current: judged.value?.work.exercise };
    const opened = await python<Opened>("exercises.read_file", request);
    await show(opened, file instanceof File ? file.name.replace(/\.(xml|txt)(\.gz)?$/i, "") : "");
    if (opened.steps.length) save(current().work);
  });
}

function inBase64(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal("it is a folder, or a file that cannot be read"));
    reader.readAsDataURL(content);
  });
}

export function refuseFolder(): void {
  attempt("That", () => Promise.reject(new Refusal("it is a folder; drop one of its files")));
}
