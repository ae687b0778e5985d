import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import type { Digit } from "./geometry";
import { CLASSIC, type Layout } from "./layout";
import "./keys.css";

interface Props {
  onPress: (digit: Digit) => void;
  layout?: Layout;
  /** More keys for the same row. */
  children?: ComponentChildren;
}

/** The digits in a row, for the views that need no more of a pad than that. */
export function DigitKeys({ onPress, layout = CLASSIC, children }: Props) {
  return (
    <div class="digit-keys" role="group" aria-label="Number pad">
      {layout.digits.map((digit) => (
        <Button key={digit} onClick={() => onPress(digit)}>
          {layout.symbol(digit)}
        </Button>
      ))}
      {children}
    </div>
  );
}
