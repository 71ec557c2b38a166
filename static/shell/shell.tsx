// The frame around the views.

import { useSignal } from "@preact/signals";
import { assetUrl } from "../asset.ts";
import { t } from "../i18n/text.ts";
import { currentView, open, VIEW_NAMES, type ViewName } from "../model/navigation.ts";
import { Button } from "../ui/controls.tsx";
import { lazy } from "../ui/lazy.tsx";
import { EngineStatus } from "./engine-status.tsx";
import { Notices } from "./notices.tsx";
import { arrived, loadedViews } from "./router.ts";
import { Settings } from "./settings.tsx";

const GamesSheet = lazy<{ onClose: () => void }>(() => import("./games-sheet.tsx"));

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const isShown = (name: ViewName) => arrived.value && currentView.value === name;

export const Shell = () => (
  <>
    <header class="top">
      <h1>
        <img src={assetUrl("icons/icon.svg").href} alt="" width="28" height="28" />
        <span>{t("app.name")}</span>
      </h1>
      <Tabs />
      <Tools />
    </header>
    <main>
      <EngineStatus />
      <Notices />
      {VIEW_NAMES.map((name) => (
        <Panel key={name} name={name} />
      ))}
    </main>
  </>
);

function Tabs() {
  const step = (event: KeyboardEvent, index: number) => {
    // After a click the arrow keys are meant for the view that opened, not for the tabs.
    if (!(event.key in STEPS) || (event.currentTarget as Element).matches(":hover")) return;
    event.preventDefault();
    document
      .getElementById(`tab-${VIEW_NAMES.at((index + STEPS[event.key]) % VIEW_NAMES.length)}`)
      ?.focus();
  };
  return (
    <nav>
      <div role="tablist">
        {VIEW_NAMES.map((name, index) => (
          <button
            key={name}
            type="button"
            id={`tab-${name}`}
            role="tab"
            aria-controls={`view-${name}`}
            aria-selected={isShown(name)}
            onClick={() => open(name)}
            onKeyDown={(event) => step(event, index)}
          >
            {t(`tab.${name}`)}
          </button>
        ))}
      </div>
    </nav>
  );
}

function Tools() {
  const sheet = useSignal<"settings" | "games" | null>(null);
  const close = () => {
    sheet.value = null;
  };
  return (
    <>
      <div id="tools">
        <Button
          id="games"
          label={t("games.title")}
          icon="list"
          iconOnly
          onClick={() => (sheet.value = "games")}
        />
        <Button
          id="settings"
          label={t("settings.title")}
          icon="settings"
          iconOnly
          onClick={() => (sheet.value = "settings")}
        />
      </div>
      {sheet.value === "settings" && <Settings onClose={close} />}
      {sheet.value === "games" && <GamesSheet onClose={close} />}
    </>
  );
}

function Panel({ name }: { name: ViewName }) {
  const View = loadedViews.value[name]?.default;
  return (
    <div
      id={`view-${name}`}
      role="tabpanel"
      aria-labelledby={`tab-${name}`}
      hidden={!isShown(name)}
    >
      {View && <View />}
    </div>
  );
}
