// The texts, for the views that are not yet components.

import { effect, untracked } from "@preact/signals";
import { language as current, lookUp } from "./text.ts";

export { errorText, loadTexts, setLanguage } from "./text.ts";

export const LANGUAGES = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };

if (document.documentElement.lang in LANGUAGES) current.value = document.documentElement.lang;
export const language = () => current.value;
export const hasText = (key) => lookUp(key) !== undefined;
export const t = (key, params) => lookUp(key, params) ?? key;

const listeners = new Set();
export function onLanguage(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

let shown = "";
effect(() => {
  if (!hasText("app.name") || shown === current.value) return;
  shown = current.value;
  document.documentElement.lang = shown;
  untracked(() => {
    for (const element of document.querySelectorAll("[data-i18n], [data-i18n-label]"))
      translate(element);
    for (const listener of listeners) listener();
  });
});

export function translate(element) {
  if (!hasText("app.name")) return; // Done for the whole page when the first texts arrive.
  const params = JSON.parse(element.getAttribute("data-i18n-params") ?? "{}");
  const [key, label] = ["data-i18n", "data-i18n-label"].map((name) => element.getAttribute(name));
  if (key) element.textContent = t(key, params);
  if (label)
    for (const name of ["aria-label", "title"]) element.setAttribute(name, t(label, params));
}
