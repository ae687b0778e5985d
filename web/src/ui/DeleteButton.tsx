import { useSignal } from "@preact/signals";
import { Button, IconButton } from "./Button";

/** It takes a second press, since what it deletes cannot be brought back. */
export function DeleteButton({ name, onDelete }: { name: string; onDelete: () => void }) {
  const asking = useSignal(false);
  return asking.value ? (
    <Button
      look="small primary"
      onClick={onDelete}
      onBlur={() => (asking.value = false)}
      ref={(it) => it?.focus()}
    >
      Delete?
    </Button>
  ) : (
    <IconButton icon="trash" label={`Delete ${name}`} onClick={() => (asking.value = true)} />
  );
}
