// The card that shows the computer's thinking, with the switches that go with it.

import { t } from "../../i18n/text.ts";
import { percent } from "../../model/format.ts";
import { playerName, sideName } from "../../model/game-words.ts";
import { chooseSearcher } from "../../model/play/asking.ts";
import { lookAgain, lookingAgain, picked } from "../../model/play/scene.ts";
import { game, helps, isFair, over } from "../../model/play/state.ts";
import { choice, live, searcher, thought } from "../../model/play/thinker.ts";
import { actionName, nextStone } from "../../model/play/wording.ts";
import { preferences, setPreferences } from "../../model/preferences.ts";
import { Button, classes, Toggle } from "../../ui/controls.tsx";
import { SearchDisplay, SearcherSwitch } from "../../ui/search-display.tsx";

const MOST_OPTIONS = 12;

export function SearchCard() {
  if (over.value) return null;
  const { help, heat } = preferences.value;
  if (isFair.value) return <p class="muted aside">{t("play.help_later")}</p>;
  const idle = t(game.value.players.some(Boolean) ? "play.idle_computer" : "play.idle_humans");
  return (
    <section class="card stack search-card">
      <h2 class="visually-hidden">{t("play.search")}</h2>
      {helps.value && <Reasons />}
      {helps.value && (
        <SearchDisplay
          report={thought.value?.report ?? null}
          picked={picked}
          paced={thought.value?.paced}
          idle={choice.value ? "" : idle}
          // Whoever picks the discs' number wants to see the discs.
          onLead={() => lookAgain(true)}
        >
          <SearcherSwitch value={searcher.value} onChange={chooseSearcher} />
          <Toggle
            id="heat"
            label={t("play.heat")}
            checked={heat}
            onChange={(on) => setPreferences({ heat: on })}
          />
          {heat && (
            <p class="muted">{t("play.heat_legend", { side: sideName(nextStone.value) })}</p>
          )}
        </SearchDisplay>
      )}
      <div class="row switches">
        <Toggle
          id="help"
          label={t("play.help")}
          checked={help}
          onChange={(on) => setPreferences({ help: on })}
        />
        {helps.value && thought.value && (
          <Button
            id="look-again"
            label={t("play.look_again")}
            icon="eye"
            pressed={lookingAgain.value}
            inactive={live.value}
            onClick={toggleLastSearch}
          />
        )}
      </div>
    </section>
  );
}

function toggleLastSearch() {
  lookAgain(!lookingAgain.value);
  // On a phone the button is a screen away from the board.
  if (lookingAgain.value) document.getElementById("board")?.scrollIntoView({ block: "nearest" });
}

/** What the computer weighed before a decision, and the win rate that it expects from each. */
function Reasons() {
  if (!choice.value) return null;
  const { seat, actions, options } = choice.value;
  return (
    <div id="reasons">
      <p class="muted">{t("play.reasons", { name: playerName(game.value, seat) })}</p>
      <ul>
        {options.slice(0, MOST_OPTIONS).map(({ actions: own, win_rate: rate }) => (
          <li class={classes(own.every((action) => actions.includes(action)) && "taken")}>
            {own.map(actionName).join(" ")} <b>{rate === null ? "–" : percent(rate)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
