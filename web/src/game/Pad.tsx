import { type Digit, range } from "../board/geometry";
import { CLASSIC, type Layout } from "../board/layout";
import { COLOURS } from "../board/square";
import { Icon, type IconName } from "../ui/Icon";
import type { Mode } from "./modes";

interface Props {
  onPress: (digit: Digit) => void;
  layout?: Layout;
  mode?: Mode;
  /** How many of a digit are still to be placed. */
  left?: (digit: Digit) => number;
  /** With digit-first entry, the chosen key or 0; the keys are then toggles. */
  armed?: Digit;
}

/** More keys than this are too narrow for one row of a phone. */
const LONGEST_ROW = 9;

export function Pad({ onPress, layout = CLASSIC, mode = "digit", left, armed }: Props) {
  const count = mode === "colour" ? COLOURS.length : layout.size;
  const rows = Math.ceil(count / LONGEST_ROW);
  // The style sheet chooses between a strip and a block of keys, by the height that it has.
  const across = { "--strip": Math.ceil(count / rows), "--block": Math.ceil(Math.sqrt(count)) };
  return (
    <div class={layout.size > LONGEST_ROW ? "pad large" : "pad"} data-mode={mode}>
      <div class="keys" style={across} role="group" aria-label="Number pad">
        {range(count).map((index) => {
          const digit = index + 1;
          const colour = mode === "colour" ? COLOURS[index] : undefined;
          const symbol = colour ? String(digit) : layout.symbol(digit);
          // Beside the small face of a note's key, a count would read as a fraction.
          const remaining = mode === "digit" ? left?.(digit) : undefined;
          return (
            <button
              key={digit}
              type="button"
              class={remaining === 0 ? "key spent" : "key"}
              data-colour={colour}
              aria-label={colour ? `${symbol}, ${colour}` : symbol}
              aria-description={
                remaining === undefined ? undefined : remaining ? `${remaining} left` : "all placed"
              }
              aria-pressed={armed === undefined ? undefined : armed === digit}
              onClick={() => onPress(digit)}
            >
              <span
                class="face"
                data-hue={layout.isForAChild && mode === "digit" ? digit : undefined}
              >
                {symbol}
              </span>
              {remaining !== undefined && (
                <span class="left" data-left={remaining || undefined}>
                  {remaining === 0 && <Icon name="tick" />}
                </span>
              )}
            </button>
          );
        })}
      </div>
    </div>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  /** What shows under the icon, if the label is too long for a narrow phone. */
  short?: string;
  onClick: () => void;
  shortcut?: string;
  pressed?: boolean;
  /** It has nothing to do, but keeps the focus, which a disabled button would drop. */
  idle?: boolean;
}

export function Tool({ icon, label, short, onClick, shortcut, pressed, idle }: ToolProps) {
  return (
    <button
      type="button"
      class="tool"
      title={shortcut && `${label} (${shortcut})`}
      aria-label={short && label}
      aria-pressed={pressed}
      aria-disabled={idle || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
      {short ?? label}
    </button>
  );
}
