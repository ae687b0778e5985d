/** The board's vocabulary, as in the Python package. What depends on the rules is in layout.ts. */

/** From 0, row by row. */
export type Cell = number;

/** From 1 to the side of the board; 0 for an empty cell. */
export type Digit = number;

/** A set of digits, with bit d-1 for digit d. */
export type Mask = number;

/** How digits are written in saves and between workers, whatever symbols a puzzle shows. */
export const SYMBOLS = "123456789ABCDEFG";

/** A classic grid as text. */
export const LINE = /^[.0-9]{81}$/;

export const range = (length: number) => Array.from({ length }, (_, index) => index);

const EVERY_DIGIT = range(SYMBOLS.length).map((index) => index + 1);

export const bit = (digit: Digit): Mask => (digit ? 1 << (digit - 1) : 0);
export const digitsIn = (mask: Mask): Digit[] => EVERY_DIGIT.filter((digit) => mask & bit(digit));

/** Between digits and text with a symbol for each cell. Any other character is an empty cell. */
export const digitsOf = (line: string, symbols = SYMBOLS): Digit[] =>
  [...line].map((each) => symbols.indexOf(each) + 1);

export const lineOf = (digits: readonly Digit[], symbols = SYMBOLS) =>
  digits.map((digit) => symbols[digit - 1] ?? ".").join("");
