import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import { DIGITS, type Digit } from "./geometry";
import "./keys.css";

interface Props {
  onPress: (digit: Digit) => void;
  /** More keys for the same row. */
  children?: ComponentChildren;
}

/** One to nine in a row, for the views that need no more of a pad than that. */
export function DigitKeys({ onPress, children }: Props) {
  return (
    <div class="digit-keys" role="group" aria-label="Number pad">
      {DIGITS.map((digit) => (
        <Button key={digit} onClick={() => onPress(digit)}>
          {digit}
        </Button>
      ))}
      {children}
    </div>
  );
}
