import { signal } from "@preact/signals";
import * as expect from "../storage/expect";
import { watch } from "../storage/local";
import { Shelf } from "../storage/shelf";

export const THEMES = ["system", "light", "dark"] as const;

const SWITCHES = {
  showClock: true,
  showConflicts: true,
  showPeers: true,
  showEqualDigits: true,
  showDigitsLeft: true,
  digitFirst: false,
  centreMarks: false,
  colours: false,
  hintsFromNotes: false,
};

export type Switch = keyof typeof SWITCHES;
export type Settings = typeof SWITCHES & { theme: (typeof THEMES)[number] };

const DEFAULTS: Settings = { ...SWITCHES, theme: "system" };
const ID = "all";

const shelf = new Shelf<Settings>("settings", 1, (data) => {
  const saved = { ...DEFAULTS, ...expect.record(data) };
  for (const name of Object.keys(SWITCHES)) expect.flag(saved[name as Switch]);
  expect.oneOf(saved.theme, THEMES);
  return saved;
});

export const settings = signal(shelf.get(ID) ?? DEFAULTS);

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  shelf.put(ID, settings.value);
}

export function reloadSettings(): void {
  settings.value = shelf.get(ID) ?? settings.value;
}

watch(() => shelf.key(ID), reloadSettings);

settings.subscribe(({ theme }) => {
  document.documentElement.dataset.theme = theme;
});
