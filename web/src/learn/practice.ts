/** A lesson's board: its example, then one practice position after another. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Cell, Digit } from "../board/geometry";
import type { Step } from "../board/step";
import { type Drill, drill, mark, TROUBLE } from "./calls";

export interface Practice {
  number: number;
  drill: Drill;
  cursor?: Cell;
  /** Whether the cells to look at are highlighted. */
  pointed?: boolean;
  /** The step that is drawn, once it has been found or asked for. */
  step?: Step;
  remark?: string;
}

export function usePractice(technique: string) {
  const state = useSignal<Practice | undefined>(undefined);
  const trouble = useSignal("");
  const update = (change: Partial<Practice>) => {
    state.value &&= { ...state.value, ...change };
  };

  async function show(number: number) {
    trouble.value = "";
    try {
      const found = await drill(technique, number);
      state.value = { number, drill: found, step: number ? undefined : found.step };
    } catch {
      trouble.value = TROUBLE;
    }
  }

  async function answer(digit: Digit) {
    if (!state.value || state.value.step) return;
    const { number, cursor } = state.value;
    if (cursor === undefined) return update({ remark: "Select a cell first, and then its digit." });
    update({ remark: "Checking…" });
    const marking = await mark(technique, number, cursor, digit).catch(() => undefined);
    if (state.value.number !== number || state.value.step) return;
    update({ remark: marking?.text ?? TROUBLE, step: marking?.step ?? undefined });
  }

  /** The first is drawn by lot, so that a second visit brings other positions. */
  const another = () => show((state.value?.number || Math.floor(Math.random() * 1e6)) + 1);

  useEffect(() => void show(0), []);
  return { state: state.value, trouble: trouble.value, update, show, answer, another };
}
