import { LANGUAGES } from "../i18n/languages.ts";
import { t } from "../i18n/text.ts";
import { preferences, setPreferences } from "../model/preferences.ts";
import { Field, type Option, Segmented, Select, Toggle } from "../ui/controls.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { BackupControls } from "./backups.tsx";

const THEMES = ["auto", "light", "dark"] as const;
const PACES = ["instant", "normal", "slow"] as const;
const SWITCHES = ["sound", "numbers", "warnings"] as const;

const named = (values: typeof THEMES | typeof PACES): Option<string>[] =>
  values.map((value) => [value, t(`settings.${value}`)]);

export function Settings({ onClose }: { onClose: () => void }) {
  const chosen = preferences.value;
  return (
    <Sheet title={t("settings.title")} onClose={onClose}>
      <Field label={t("settings.language")}>
        <Select
          id="language"
          options={[["auto", t("settings.auto")], ...Object.entries(LANGUAGES)]}
          value={Object.hasOwn(LANGUAGES, chosen.language) ? chosen.language : "auto"}
          onChange={(language) => setPreferences({ language })}
        />
      </Field>
      <Segmented
        label={t("settings.theme")}
        options={named(THEMES)}
        value={chosen.theme}
        onChange={(theme) => setPreferences({ theme })}
      />
      <Segmented
        label={t("settings.pace")}
        options={named(PACES)}
        value={chosen.pace}
        onChange={(pace) => setPreferences({ pace })}
      />
      <div class="row">
        {SWITCHES.map((name) => (
          <Toggle
            key={name}
            id={name}
            label={t(`settings.${name}`)}
            checked={chosen[name]}
            onChange={(on) => setPreferences({ [name]: on })}
          />
        ))}
      </div>
      <BackupControls />
      <p class="muted">{t("settings.model_written")}</p>
    </Sheet>
  );
}
