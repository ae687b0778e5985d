import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Refusal } from "../engine/python";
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
  const state = useSignal<{ value: Value } | { trouble: string } | undefined>(undefined);

  async function attempt() {
    state.value = undefined;
    try {
      state.value = { value: await load() };
    } catch (error) {
      console.error(error);
      const trouble =
        error instanceof Refusal ? `Ninefold cannot show this: ${error.message}.` : TROUBLE;
      state.value = { trouble };
    }
  }

  useEffect(() => void attempt(), []);
  if (state.value && "value" in state.value) return <>{children(state.value.value)}</>;
  return (
    <div class="interlude" role="status">
      {!state.value ? (
        <Waiting>{waiting}</Waiting>
      ) : (
        <>
          <p>{state.value.trouble}</p>
          <Button onClick={attempt}>Retry</Button>
        </>
      )}
    </div>
  );
}
