import { IconButton } from "./Button";

/** It asks no question, so `onDelete` must offer a way back; see `offerUndo`. */
export function DeleteButton({ name, onDelete }: { name: string; onDelete: () => void }) {
  return <IconButton icon="trash" label={`Delete ${name}`} onClick={onDelete} />;
}
