// The prover's progress, and then its proof, one position at a time.

import type { Proved } from "../../engine/requests/proof.js";
import { t } from "../../i18n/text.ts";
import { MOST_DEFENCES } from "../../model/analyse/board.ts";
import {
  closeProof,
  exhausted,
  isProofOpen,
  proving,
  standing,
  startProving,
} from "../../model/analyse/proving.ts";
import { facts, play } from "../../model/analyse/study.ts";
import { sides } from "../../model/train/saying.ts";
import { Button } from "../../ui/controls.tsx";
import { Said } from "./finding.tsx";
import { stateText } from "./navigation.tsx";

export function Proof() {
  if (!isProofOpen.value) return null;
  const [shown, proved] = [facts.value, standing.value?.proved];
  return (
    <div id="proof" class="card finding">
      <div class="stack">
        <p class="finding-title">{t("proof.title")}</p>
        {shown?.over ? <p>{stateText(shown)}</p> : proved ? <Walk {...proved} /> : <Progress />}
      </div>
      <Button
        id="proof-close"
        label={t("common.close")}
        icon="close"
        iconOnly
        onClick={closeProof}
      />
    </div>
  );
}

function Progress() {
  const count = standing.value?.searched;
  if (count === undefined) return <p>{t("analyse.searching")}</p>;
  if (exhausted.value) return <p>{t("proof.exhausted")}</p>;
  const isRunning = proving.running.value;
  return (
    <>
      <p id="proof-progress">{t(isRunning ? "proof.running" : "proof.open", { count })}</p>
      <div class="row">
        {isRunning ? (
          <Button
            id="proof-stop"
            label={t("proof.stop")}
            icon="pause"
            onClick={() => proving.cancel()}
          />
        ) : (
          <Button
            id="proof-resume"
            label={t(count ? "play.resume" : "proof.prove")}
            icon="play"
            primary
            onClick={startProving}
          />
        )}
      </div>
    </>
  );
}

function Walk({ winner, count, line, defences, shipped }: Proved) {
  const best = defences.filter(({ move }) => move !== "pass").slice(0, MOST_DEFENCES);
  return (
    <>
      <Said text={t("proof.wins", { ...sides(winner), count })} proved />
      {line.length ? (
        <>
          <p class="muted">{line.join(" ")}</p>
          <div class="row">
            <Button
              id="proof-play"
              label={t("proof.play", { move: line[0] })}
              primary
              onClick={() => play(line[0])}
            />
            <Button label={t("analyse.add_line")} onClick={() => play(...line)} />
          </div>
        </>
      ) : (
        <>
          <p class="muted">{t(shipped ? "proof.defend_shipped" : "proof.defend", sides(winner))}</p>
          <div id="proof-defences" class="row">
            {best.map(({ move, count: length }) => (
              <Button
                key={move}
                label={t("proof.defence", { move, count: length })}
                onClick={() => play(move)}
              />
            ))}
          </div>
        </>
      )}
    </>
  );
}
