// Keeps what lies outside the components, such as the theme and the title, in step with the model.

import { computed, effect, untracked } from "@preact/signals";
import { LANGUAGES } from "../i18n/languages.ts";
import { language, loadTexts, setLanguage, t } from "../i18n/text.ts";
import { engine, engineActivity, engineState } from "../model/engine.ts";
import { embedded } from "../model/navigation.ts";
import { loadFailed, notify } from "../model/notices.ts";
import { dark, darkSystem, preferences } from "../model/preferences.ts";
import { pageVisible } from "../model/visibility.ts";
import { store } from "../storage/storage.ts";

const root = document.documentElement;
/** As ui/preflight.js has picked it. */
const browserLanguage = root.lang;

const wantedLanguage = computed(() => {
  const chosen = preferences.value.language;
  return Object.hasOwn(LANGUAGES, chosen) ? chosen : browserLanguage;
});

export function followTheme(): void {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    darkSystem.value = query.matches;
  };
  query.addEventListener("change", follow);
  follow();
  effect(() => {
    root.dataset.theme = dark.value ? "dark" : "light";
  });
  document.body.classList.toggle("embedded", embedded);
}

/** Resolves once the first texts are here. */
export async function followLanguage(): Promise<void> {
  language.value = wantedLanguage.peek();
  await loadTexts("common", "game", "search", "play");
  effect(() => {
    const wanted = wantedLanguage.value;
    untracked(() => setLanguage(wanted).catch(loadFailed));
  });
  effect(() => {
    root.lang = language.value;
    document.title = t("app.name");
  });
}

export function followEngine(): void {
  effect(() => {
    document.body.dataset.engine = engineActivity.value;
  });
  effect(() => {
    if (engineState.value === "ready" && !engine.compiled)
      notify(() => t("engine.interpreted"), { sticky: true });
  });
}

export function followVisibility(): void {
  const follow = () => {
    pageVisible.value = !document.hidden;
  };
  document.addEventListener("visibilitychange", follow);
  follow();
}

export function followStorage(): void {
  const told = new Set<string>();
  effect(() => {
    for (const flaw of store.flaws.value) {
      if (!told.has(flaw)) notify(() => t(`storage.${flaw}`), { sticky: true });
      told.add(flaw);
    }
  });
}
