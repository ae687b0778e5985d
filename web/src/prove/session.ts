/** The proof that this tab has open. Every edit is saved at once, and judged by Python. */
import { batch, computed, signal } from "@preact/signals";
import { python, pythonState, Refusal } from "../engine/python";
import { notify } from "../shell/notices";
import { replaceAddress } from "../shell/router";
import { Draft } from "../storage/draft";
import { newId, Shelf } from "../storage/shelf";
import { type Node, type Tree, treeOf } from "./state/nodes";
import type { Finding, FirstReport, Group, Report, Rule } from "./state/report";
import { packWork, parseWork, VERSION } from "./state/saves";
import { applied, type Edit, inverse, type NodeId, type Step, type Work } from "./state/steps";
import { sentence } from "./words";

export interface Judged extends Omit<FirstReport, "findings"> {
  work: Work;
  tree: Tree;
}

export const PYTHON_TROUBLE = "The proof checker could not be loaded. Check your connection.";

export const proofs = new Shelf<Work>("proof", VERSION, parseWork, packWork);

export const judged = signal<Judged | undefined>(undefined);
export const selected = computed(() => judged.value?.tree.node(judged.value.work.selected) as Node);

/** Goes up whenever another proof is opened, so that what belongs to the last can be cleared. */
export const sitting = signal(0);

let draft: Draft<Work> | undefined;
let findings = new Map<NodeId, Finding>();
let queue: Promise<unknown> = Promise.resolve();

/** Whether Python has stopped since it was given the open proof. */
let forgotten = false;
pythonState.subscribe((state) => (forgotten ||= state === "failed"));

export const currentId = () => draft?.id;

/** The open proof, for what can only happen while there is one. */
export const current = () => judged.value as Judged;

/**
 * Runs a task once those before it are done, so that a quick hand never acts on a proof that is
 * waiting for Python. Whatever changes the proof or asks Python about it goes through here.
 */
export function inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
  const done = queue.then(task);
  queue = done.catch(() => undefined);
  return done;
}

/** Makes a function into one that waits its turn, and tells the person if it fails. */
export function command<Given extends unknown[]>(run: (...given: Given) => unknown) {
  return (...given: Given) => {
    const task = async () => {
      if (forgotten && judged.value) await judge(current().work);
      return run(...given);
    };
    inTurn(task).catch((error) => notify("proof", sentenceFor(error)));
  };
}

export function sentenceFor(error: unknown): string {
  return error instanceof Refusal ? sentence(error.message) : PYTHON_TROUBLE;
}

/** Shows a proof. It is stored under `id` from its first edit on, or from `save`. */
export async function open(work: Work, id = newId()): Promise<void> {
  const shown = await judge(work);
  draft?.close();
  draft = new Draft(proofs, id, command(follow));
  batch(() => {
    sitting.value += 1;
    judged.value = shown;
  });
}

async function follow(theirs: Work): Promise<void> {
  judged.value = await judge(theirs);
}

async function judge(work: Work): Promise<Judged> {
  const { exercise, steps } = work;
  const { findings: all, ...rest } = await python<FirstReport>("proofs.begin", { exercise, steps });
  findings = new Map(all);
  forgotten = false;
  return {
    ...rest,
    work: { ...work, proved: rest.proved },
    tree: treeOf(steps, findings, rest.rules),
  };
}

export function save(work: Work): void {
  draft?.save({ ...work, savedAt: Date.now() });
  // From here on a reload should find this work, not start a link again.
  if (new URLSearchParams(location.hash.slice(1)).get("prove")) replaceAddress("prove");
}

export function rename(id: string, name: string): void {
  if (id === currentId()) {
    judged.value = { ...current(), work: { ...current().work, name } };
    draft?.save(current().work);
    return;
  }
  const work = proofs.get(id);
  if (work) proofs.put(id, { ...work, name });
}

/** The rules that the open exercise allows, or those of one group. */
export function allowedRules(group?: Group): Rule[] {
  const { rules, work } = current();
  const allowed = rules.filter(({ id }) => work.exercise.rules.includes(id));
  return group ? allowed.filter((rule) => rule.group === group) : allowed;
}

export function select(node: Node): void {
  const { work } = current();
  if (node.id !== work.selected)
    judged.value = { ...current(), work: { ...work, selected: node.id } };
}

/** Makes one undoable edit, and selects `to`. */
export function change(removed: readonly Step[], added: readonly Step[], to: NodeId) {
  const { selected: from, past } = current().work;
  const edit = { removed, added, from, to };
  return make(edit, [...past, edit], []);
}

export async function undo(): Promise<void> {
  const { past, future } = current().work;
  const last = past.at(-1);
  if (last) await make(inverse(last), past.slice(0, -1), [...future, last]);
}

export async function redo(): Promise<void> {
  const { past, future } = current().work;
  const next = future.at(-1);
  if (next) await make(next, [...past, next], future.slice(0, -1));
}

async function make(edit: Edit, past: readonly Edit[], future: readonly Edit[]): Promise<void> {
  const before = current();
  const steps = applied(before.work.steps, edit);
  const work = { ...before.work, steps, selected: edit.to, past, future };
  const request = { removed: edit.removed.map(({ id }) => id), added: edit.added };
  // Python judges in its worker while the page saves.
  const [report] = await Promise.all([
    python<Report>("proofs.edit", request),
    Promise.resolve(work).then(save),
  ]);
  for (const { id } of edit.removed) findings.delete(id);
  for (const [id, finding] of report.findings) findings.set(id, finding);
  const { proved, status } = report;
  const tree = treeOf(steps, findings, before.rules);
  judged.value = { ...before, proved, status, tree, work: { ...work, proved } };
  if (proved !== work.proved) save(current().work);
}
