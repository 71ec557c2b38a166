// The progress of loading the engine, or why it failed.

import { errorText, t } from "../i18n/text.ts";
import { engine, engineLoad, engineState } from "../model/engine.ts";
import { percent } from "../model/format.ts";
import { Button } from "../ui/controls.tsx";

export function EngineStatus() {
  const state = engineState.value;
  if (state === "failed")
    return (
      <div id="engine-status" class="card">
        <div role="alert">
          <h2>{t("engine.failed")}</h2>
          {errorText(engine.failure)}
        </div>
        <Button id="retry" label={t("common.retry")} primary onClick={() => engine.retry()} />
      </div>
    );
  const { loaded, total } = engineLoad.value;
  return (
    <div id="engine-status" class="card loading" hidden={state === "ready"}>
      <span>
        {loaded < total
          ? t("engine.downloading", { share: percent(loaded / total) })
          : t(total ? "engine.starting" : "engine.loading")}
      </span>
      {/* Never the moving bar of an unknown wait: drawing it takes time from Python's start. */}
      <progress aria-label={t("engine.loading")} max={total || 1} value={String(loaded)} />
    </div>
  );
}
