// The twelve levels, with the player's score and stars. Choosing one starts a game.

import { t } from "../../i18n/text.ts";
import { algorithmName } from "../../model/game-words.ts";
import { ladder, type Rung, STARS } from "../../model/play/ladder.ts";
import { startGame } from "../../model/play/opening.ts";
import { PRESETS, type Setup, setup } from "../../model/play/setup.ts";
import { game } from "../../model/play/state.ts";
import { type Computer, opponentOf } from "../../storage/games.ts";
import { Button, classes } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Sheet } from "../../ui/sheet.tsx";

export function LadderSheet({ onClose }: { onClose: () => void }) {
  const challenge = (computer: Computer, terms: Partial<Setup> = {}) => {
    const computers = setup.value.computers.with(0, computer);
    onClose();
    startGame({ ...setup.value, players: "computer", computers, ...terms });
  };
  const perfect = () =>
    challenge({ algorithm: "perfect", time: 1 }, { ...PRESETS.casual, colour: "white" });
  return (
    <Sheet id="ladder" title={t("ladder.title")} onClose={onClose}>
      <p class="muted">{t("ladder.about")}</p>
      <ol class="ladder">
        {ladder.value.map((rung, place) => (
          <li key={rung.level}>
            <button
              type="button"
              data-level={place + 1}
              aria-current={opponentOf(game.value) === rung.level}
              onClick={() => challenge({ algorithm: rung.level })}
            >
              <span class="muted">{place + 1}</span>
              <b>{algorithmName(rung.level)}</b>
              <Score {...rung} />
            </button>
          </li>
        ))}
      </ol>
      <Button id="play-perfect" label={t("ladder.perfect")} onClick={perfect} />
      <p class="muted">{t("ladder.perfect_about")}</p>
    </Sheet>
  );
}

function Score({ win, draw, loss, stars }: Rung) {
  const counts = [t("ladder.score", { win, loss }), draw && t("ladder.draws", { draw })];
  const names = STARS.filter((star) => stars.has(star)).map((star) => t(`ladder.star.${star}`));
  return (
    <>
      <span class="muted score">{win + draw + loss > 0 && counts.filter(Boolean).join(" ")}</span>
      <span class="stars" role="img" aria-label={names.join(", ") || t("ladder.no_stars")}>
        {STARS.map((star) => (
          <span
            key={star}
            class={classes(stars.has(star) && "won")}
            title={t(`ladder.star.${star}`)}
          >
            <Icon name="star" />
          </span>
        ))}
      </span>
    </>
  );
}
