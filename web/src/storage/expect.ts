/** Checks for data from storage or a file. Each returns its value, typed, or throws. */

export function record(value: unknown): Record<string, unknown> {
  return ensure(value, typeof value === "object" && value !== null && !Array.isArray(value));
}

export function list<Item>(value: unknown, item: (value: unknown) => Item): Item[] {
  return ensure<unknown[]>(value, Array.isArray(value)).map((each) => item(each));
}

export function text(value: unknown, pattern = /^/): string {
  return ensure(value, typeof value === "string" && pattern.test(value));
}

export function whole(value: unknown, max = Number.MAX_SAFE_INTEGER): number {
  return ensure(value, Number.isInteger(value) && Number(value) >= 0 && Number(value) <= max);
}

export function flag(value: unknown): boolean {
  return ensure(value, typeof value === "boolean");
}

export function oneOf<Choice>(value: unknown, choices: readonly Choice[]): Choice {
  return ensure(value, choices.includes(value as Choice));
}

export function optional<Value>(value: unknown, check: (value: unknown) => Value) {
  return value === undefined ? undefined : check(value);
}

export function ensure<Value>(value: unknown, holds: boolean): Value {
  if (!holds) throw new TypeError("the saved data is not what it should be");
  return value as Value;
}
