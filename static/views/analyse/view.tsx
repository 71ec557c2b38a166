// The Analyse view: one board, used by one mode at a time.

import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { loadTexts, t } from "../../i18n/text.ts";
import { arrive, chooseMode, startAnalysing } from "../../model/analyse/arriving.ts";
import { hovered, onPoint, scene } from "../../model/analyse/board.ts";
import { findings } from "../../model/analyse/finding.ts";
import { mode } from "../../model/analyse/mode.ts";
import { node } from "../../model/analyse/study.ts";
import { Board } from "../../ui/board.tsx";
import { loadStyles } from "../../ui/files.ts";
import { Explore } from "./explore.tsx";
import { Finding } from "./finding.tsx";
import { LiveSearch } from "./live-search.tsx";
import { listenToKeys, Navigation } from "./navigation.tsx";
import { acceptTransfers } from "./open-sheet.tsx";
import { Proof } from "./proof.tsx";
import { Record } from "./record.tsx";
import { Review } from "./review.tsx";
import { Setup } from "./setup.tsx";
import { Sheets } from "./sheets.tsx";

const TABS = ["explore", "review"] as const;
const STYLES = ["analyse", "review", "record", "gallery"].map(
  (name) => `views/analyse/${name}.css`,
);

export async function load() {
  await Promise.all([loadTexts("analyse", "coach"), loadStyles(...STYLES)]);
  startAnalysing();
  acceptTransfers();
  listenToKeys();
}

export { arrive as show };
export const hide = () => {};

export default function Analyse() {
  const current = mode.value;
  return (
    <div class="layout analyse">
      <AnalysisBoard />
      <div class="side">
        <fieldset class="modes" aria-label={t("analyse.modes")}>
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              id={`mode-${name}`}
              aria-pressed={name === current}
              onClick={() => chooseMode(name)}
            >
              {t(`analyse.mode.${name}`)}
            </button>
          ))}
        </fieldset>
        {current !== "setup" && <Navigation />}
        <Finding />
        <Proof />
        <LiveSearch />
        {current === "explore" && <Explore />}
        {current === "review" && <Review />}
        {current === "setup" && <Setup />}
      </div>
      {current !== "setup" && <Record />}
      <Sheets />
    </div>
  );
}

function AnalysisBoard() {
  const area = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    void [node.value, findings.value, mode.value];
    // Both if they fit, and the board if they do not.
    const frame = requestAnimationFrame(() => {
      for (const part of [document.querySelector(".finding"), area.current])
        part?.scrollIntoView({ block: "nearest" });
    });
    return () => cancelAnimationFrame(frame);
  });
  return (
    <div ref={area} class="board-area">
      <Board
        id="analyse-board"
        {...scene.value}
        onPoint={onPoint}
        onHover={(point) => (hovered.value = point)}
      />
    </div>
  );
}
