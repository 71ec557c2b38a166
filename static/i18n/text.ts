// The page's texts. A language is a folder beside this file, with one file for each part of the
// page, and only the chosen language's are fetched.

import { batch, signal } from "@preact/signals";
import type { Args, Key, Part } from "./keys.ts";

export type { Key, Part, PlainKey } from "./keys.ts";

/** Words that are kept for later, as in `() => t("app.name")`, and so follow the language. */
export type Words = () => string;
type Params = Record<string, string | number>;

/** The tag of the language in use. */
export const language = signal("en");
const texts = signal<Record<string, string>>({});
const parts = new Set<Part>();
let wanted: string | null = null;

/** Change the language, once its texts have arrived. */
export async function setLanguage(chosen: string): Promise<void> {
  wanted = chosen;
  try {
    await loadTexts();
  } catch (error) {
    wanted = null;
    throw error;
  }
}

/** Fetch these parts of the language, such as "analyse". They follow every change of language. */
export async function loadTexts(...more: Part[]): Promise<void> {
  const chosen = wanted ?? language.peek();
  const names = [...new Set([...parts, ...more])];
  const files = await Promise.all(names.map((name) => importPart(chosen, name)));
  for (const name of more) parts.add(name);
  // Another language or part was asked for meanwhile.
  if (chosen !== (wanted ?? language.peek()) || parts.size > names.length) return loadTexts();
  batch(() => {
    texts.value = Object.assign({}, ...files);
    language.value = chosen;
  });
}

async function importPart(tag: string, part: Part): Promise<Record<string, string>> {
  try {
    return (await import(`./${tag}/${part}.ts`)).default;
  } catch (cause) {
    throw new Error(`${tag}/${part}.js`, { cause });
  }
}

/**
 * The text for a key, with each {name} filled in. For a number `count`, a text for exactly that
 * number ("key=1") is preferred, and then one for its plural category ("key.one").
 * A component that calls this is drawn again when the language changes.
 */
export function t<K extends Key>(key: K, ...[params]: Args<K>): string {
  return lookUp(key, params as Params | undefined) ?? key;
}

/** For a key that only the engine or a stored record knows. Undefined if it has no text. */
export function lookUp(key: string, params: Params = {}): string | undefined {
  const { count } = params;
  const all = texts.value;
  const counted =
    typeof count === "number"
      ? (all[`${key}=${count}`] ?? all[`${key}.${formats().plurals.select(count)}`])
      : undefined;
  return (counted ?? all[key])?.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const value = params[name] ?? whole;
    return typeof value === "number" ? formats().numbers.format(value) : value;
  });
}

const knownFormats: Record<string, { plurals: Intl.PluralRules; numbers: Intl.NumberFormat }> = {};

/** Kept, since they are slow to make. */
function formats() {
  const tag = language.value;
  knownFormats[tag] ??= {
    plurals: new Intl.PluralRules(tag),
    // Four digits are left whole, as years and ratings are written.
    numbers: new Intl.NumberFormat(tag, { useGrouping: "min2" }),
  };
  return knownFormats[tag];
}

/** Any error in the user's language, from its code and details if it has them. */
export function errorText(error: unknown): string {
  const failure = Object(error) as { code?: string; details?: Params; message?: string };
  const key = `error.${failure.code}`;
  const details = { ...failure.details };
  if (details.foul) details.foul = lookUp(`foul.${details.foul}`) ?? details.foul;
  const reason = lookUp(key, details);
  if (!reason) return t("error.unknown", { message: failure.message ?? String(error) });
  const namesMove = texts.value[key].includes("{number}");
  return details.number && !namesMove
    ? t("error.at_move", { number: details.number, reason })
    : reason;
}
