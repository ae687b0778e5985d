import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon?: IconName;
  /** Any of `primary`, `plain` and `small`, or a class of the caller's own. */
  look?: string;
}

export function Button({ icon, look = "", children, ...rest }: Props) {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button with a picture alone; `label` is its name and its tooltip. */
export function IconButton({ label, ...rest }: Props & { icon: IconName; label: string }) {
  return <Button look="plain square" aria-label={label} title={label} {...rest} />;
}
