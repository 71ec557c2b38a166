// Texts in three languages. Each view registers its own dictionaries beside the shared ones.

import en from "./en.js";
import hans from "./zh-Hans.js";
import hant from "./zh-Hant.js";

/** @import {Params} from "../ui/types.js" */
/** @typedef {"en" | "zh-Hans" | "zh-Hant"} Language */
/** @typedef {Record<Language, Record<string, string>>} Dictionaries */

/** @type {Record<Language, string>} */
export const LANGUAGES = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };

/** @type {Dictionaries} */
const dictionaries = { en: { ...en }, "zh-Hans": { ...hans }, "zh-Hant": { ...hant } };
/** @type {Set<() => void>} */
const listeners = new Set();

/**
 * The language in use. The start-up check sets it from the browser's preferences.
 * @returns {Language}
 */
export function language() {
  const { lang } = document.documentElement;
  return lang === "zh-Hans" || lang === "zh-Hant" ? lang : "en";
}

/** @param {Language} chosen */
export function setLanguage(chosen) {
  document.documentElement.lang = chosen;
  for (const element of document.querySelectorAll("[data-i18n], [data-i18n-label]"))
    translate(element);
  for (const listener of listeners) listener();
}

/**
 * Call `listener` after every change of language. Returns a function that stops this.
 * @param {() => void} listener
 */
export function onLanguage(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {Dictionaries} more */
export function register(more) {
  for (const name of /** @type {Language[]} */ (Object.keys(LANGUAGES))) {
    Object.assign(dictionaries[name], more[name]);
  }
}

/** @param {string} key */
export const hasText = (key) => key in dictionaries.en;

/**
 * The text for a key, with each {name} filled in. "key.one" is preferred when `count` is 1.
 * @param {string} key
 * @param {Params} [params]
 */
export function t(key, params = {}) {
  const texts = dictionaries[language()];
  const singular = params.count === 1 ? texts[`${key}.one`] : undefined;
  const text = singular ?? texts[key] ?? dictionaries.en[key] ?? key;
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(params[name] ?? whole));
}

/**
 * Fill in the text and the label that an element's data-i18n attributes name.
 * @param {Element} element
 */
export function translate(element) {
  const params = JSON.parse(element.getAttribute("data-i18n-params") ?? "{}");
  const [key, label] = ["data-i18n", "data-i18n-label"].map((name) => element.getAttribute(name));
  if (key) element.textContent = t(key, params);
  if (label)
    for (const name of ["aria-label", "title"]) element.setAttribute(name, t(label, params));
}

/**
 * An engine error in the user's language, from its code and details.
 * @param {any} error
 */
export function errorText(error) {
  const key = `error.${error?.code}`;
  if (!hasText(key)) return t("error.unknown", { message: error?.message ?? String(error) });
  const details = { ...error.details };
  if (details.foul) details.foul = t(`foul.${details.foul}`);
  const reason = t(key, details);
  const namesMove = dictionaries.en[key].includes("{number}");
  return details.number && !namesMove
    ? t("error.at_move", { number: details.number, reason })
    : reason;
}
