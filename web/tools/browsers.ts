/** The oldest browsers that the page supports. The build and tools/oldest-safari.ts hold it to them. */
export const OLDEST_SAFARI = "16.4";

export const TARGET = [`safari${OLDEST_SAFARI}`, `ios${OLDEST_SAFARI}`, "chrome111", "firefox114"];
