// The 26 named openings: what is proved of each, and the engine's estimates.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { emptyPosition, pointOf, splitMoves } from "../../board/position.ts";
import type { GalleryEntry } from "../../engine/requests/study.js";
import { lookUp, t } from "../../i18n/text.ts";
import { openingRule } from "../../model/analyse/preparing.ts";
import { open as openStudy } from "../../model/analyse/study.ts";
import { engine } from "../../model/engine.ts";
import { openingName, verdict } from "../../model/format.ts";
import { open } from "../../model/navigation.ts";
import { fail } from "../../model/notices.ts";
import { Button } from "../../ui/controls.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { Said } from "./finding.tsx";

const SIZE = 15;
const GRID = Array.from({ length: SIZE }, (_, i) => `M${i} 0V${SIZE}M0 ${i}H${SIZE}`).join("");

export function GallerySheet({ onClose }: { onClose: () => void }) {
  const openings = useSignal<GalleryEntry[]>([]);
  useEffect(() => {
    engine.request("study.gallery", {}).then(
      (gallery) => (openings.value = gallery.openings),
      (error) => {
        onClose();
        fail(error);
      },
    );
  }, []);
  return (
    <Sheet class="wide" title={t("analyse.gallery")} onClose={onClose}>
      <p class="muted">{t("analyse.gallery_help")}</p>
      <ul id="gallery" class="gallery">
        {openings.value.map((opening) => (
          <Opening key={opening.code} opening={opening} onClose={onClose} />
        ))}
      </ul>
    </Sheet>
  );
}

function Opening({ opening, onClose }: { opening: GalleryEntry; onClose: () => void }) {
  const { code, moves, fourths, proved } = opening;
  const [position, name] = [{ ...emptyPosition(SIZE, "renju"), moves }, openingName({ code })];
  const study = async () => {
    const rule = openingRule.value;
    onClose();
    // The numbers here are RIF's, so that is what Explore starts with.
    if (await openStudy({ position }, { name })) openingRule.value = rule === "free" ? "rif" : rule;
  };
  const play = () => {
    onClose();
    open("play", { position, terms: { opening: "rif", seat: "1" } });
  };
  const points = [...splitMoves(moves), ...fourths.map(({ move }) => move)];
  return (
    <li data-code={code}>
      {/* The middle of the board, one unit to a point. */}
      <svg viewBox="3.5 3.5 7 7" aria-hidden="true">
        <path d={GRID} />
        {points.map((point, i) => {
          const [[x, y], kind] = [pointOf(point, SIZE), ["black", "white", "black"][i] ?? "fourth"];
          return (
            <g key={point}>
              <circle cx={x} cy={y} r={0.46} class={kind} />
              <text x={x} y={y} class={kind}>
                {"123ABC"[i]}
              </text>
            </g>
          );
        })}
      </svg>
      <div>
        <h3>{name}</h3>
        {proved && <Said text={t("analyse.gallery_proved")} proved />}
        <Said
          text={t("analyse.gallery_estimate", {
            verdict: lookUp(`analyse.standing.${opening.verdict}`) ?? "",
          })}
          proved={false}
        />
        <p class="muted">
          {fourths.map(({ move, black_win_rate: rate }, i) => (
            <span key={move}>{`${"ABC"[i]} ${move}: ${verdict("black", { win_rate: rate })}`}</span>
          ))}
        </p>
      </div>
      <div class="button-grid">
        <Button label={t("analyse.gallery_study")} onClick={study} />
        <Button label={t("analyse.gallery_play")} onClick={play} />
      </div>
    </li>
  );
}
