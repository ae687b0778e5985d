/** A promise to race against work that might never settle. */
export const failAfter = (ms: number) =>
  new Promise<never>((_, reject) => setTimeout(reject, ms, new Error("no answer came in time")));
