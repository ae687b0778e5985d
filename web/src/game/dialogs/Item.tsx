import { useId } from "preact/hooks";
import { Icon, type IconName } from "../../ui/Icon";

interface Props {
  icon: IconName;
  label: string;
  detail?: string;
  onClick: () => void;
}

/** A row of a menu. */
export function Item({ icon, label, detail, onClick }: Props) {
  const id = useId();
  return (
    <button type="button" class="item" aria-describedby={detail && id} onClick={onClick}>
      <Icon name={icon} />
      <span>
        {label}
        {detail && (
          <span id={id} class="quiet" aria-hidden="true">
            {detail}
          </span>
        )}
      </span>
    </button>
  );
}
