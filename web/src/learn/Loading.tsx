import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { Waiting } from "../ui/Waiting";
import { TROUBLE } from "./calls";

interface Props<Value> {
  /** Called once; give the element a new key to call it again. */
  load: () => Promise<Value>;
  waiting?: string;
  children: (value: Value) => ComponentChildren;
}

/** Shows what Python answers, and until then a wait or a way to retry. */
export function Loading<Value>({ load, waiting = "Loading the lessons…", children }: Props<Value>) {
  const state = useSignal<{ value: Value } | "waiting" | "failed">("waiting");

  async function attempt() {
    state.value = "waiting";
    try {
      state.value = { value: await load() };
    } catch (error) {
      console.error(error);
      state.value = "failed";
    }
  }

  useEffect(() => void attempt(), []);
  if (typeof state.value === "object") return <>{children(state.value.value)}</>;
  return (
    <div class="interlude" role="status">
      {state.value === "waiting" ? (
        <Waiting>{waiting}</Waiting>
      ) : (
        <>
          <p>{TROUBLE}</p>
          <Button onClick={attempt}>Retry</Button>
        </>
      )}
    </div>
  );
}
