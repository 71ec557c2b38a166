// The user's choices, kept between visits.

import { computed, signal } from "@preact/signals";
import { isObject } from "../storage/format.ts";
import { value } from "../storage/storage.ts";

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  sound: true,
  numbers: false,
  warnings: false,
  /** Whether a disc's main number is its win rate, not its visits. */
  rates: true,
  heat: false,
  help: true,
  pace: "normal",
  /** What a friend sees in a game by link. */
  name: "",
};

export type Preferences = typeof DEFAULTS;

const hasRightTypes = (data: Partial<Preferences>) =>
  isObject(data) &&
  Object.entries(DEFAULTS).every(([key, usual]) =>
    ["undefined", typeof usual].includes(typeof data[key as keyof Preferences]),
  );

const chosen = value<Partial<Preferences>>("preferences", {}, { check: hasRightTypes });

export const preferences = computed<Preferences>(() => ({ ...DEFAULTS, ...chosen.value }));

export const setPreferences = (changes: Partial<Preferences>) =>
  chosen.update((old) => ({ ...old, ...changes }));

/** Whether the system asks for dark pages. The shell keeps it true. */
export const darkSystem = signal(false);

export const dark = computed(() => {
  const { theme } = preferences.value;
  return theme === "dark" || (theme !== "light" && darkSystem.value);
});
