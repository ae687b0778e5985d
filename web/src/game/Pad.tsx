import type { Digit } from "../board/geometry";
import { CLASSIC, type Layout } from "../board/layout";
import { COLOURS } from "../board/square";
import { Icon, type IconName } from "../ui/Icon";
import type { Mode } from "./input";

interface Props {
  onPress: (digit: Digit) => void;
  layout?: Layout;
  mode?: Mode;
  /** How many of a digit are still to be placed. */
  left?: (digit: Digit) => number;
  /** With digit-first entry, the chosen digit or 0; the keys are then toggles. */
  armed?: Digit;
}

export function Pad({ onPress, layout = CLASSIC, mode = "digit", left, armed }: Props) {
  return (
    <div class="pad" data-mode={mode} role="group" aria-label="Number pad">
      {(mode === "colour" ? CLASSIC.digits.slice(0, COLOURS.length) : layout.digits).map(
        (digit) => {
          const colour = mode === "colour" ? COLOURS[digit - 1] : undefined;
          const count = colour ? undefined : left?.(digit);
          return (
            <button
              key={digit}
              type="button"
              class={count === 0 ? "key spent" : "key"}
              data-colour={colour}
              aria-label={colour ? `${digit}, ${colour}` : layout.symbol(digit)}
              aria-description={
                count === undefined ? undefined : count ? `${count} left` : "all placed"
              }
              aria-pressed={armed === undefined ? undefined : armed === digit}
              onClick={() => onPress(digit)}
            >
              <span class="face">{colour ? digit : layout.symbol(digit)}</span>
              {count !== undefined && (
                <span class="left" data-left={count || undefined}>
                  {count === 0 && <Icon name="tick" />}
                </span>
              )}
            </button>
          );
        },
      )}
    </div>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  shortcut?: string;
  pressed?: boolean;
  /** It has nothing to do, but keeps the focus, which a disabled button would drop. */
  idle?: boolean;
}

export function Tool({ icon, label, onClick, shortcut, pressed, idle }: ToolProps) {
  return (
    <button
      type="button"
      class="tool"
      title={shortcut && `${label} (${shortcut})`}
      aria-pressed={pressed}
      aria-disabled={idle || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}
