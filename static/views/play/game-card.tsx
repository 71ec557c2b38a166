// The card beside the board: players, rule, whose turn it is, and the buttons.

import { signal } from "@preact/signals";
import { lookUp, t } from "../../i18n/text.ts";
import { openingName } from "../../model/format.ts";
import { ruleName } from "../../model/game-words.ts";
import { coach, hint, resign, undo } from "../../model/play/asking.ts";
import { setOwnName } from "../../model/play/friend.ts";
import { LONGEST_NAME } from "../../model/play/links.ts";
import { pointerRemark } from "../../model/play/scene.ts";
import { act, setPaused, travel, travelEnd } from "../../model/play/session.ts";
import {
  game,
  humanTurn,
  over,
  paused,
  settled,
  sideActions,
  stuck,
  view,
} from "../../model/play/state.ts";
import { canHint, stop } from "../../model/play/thinker.ts";
import { actionName, headline, remarks } from "../../model/play/wording.ts";
import { seatsHere } from "../../storage/games.ts";
import { Button, classes, Toggle } from "../../ui/controls.tsx";
import { Ending } from "./ending.tsx";
import { Seat } from "./seats.tsx";
import { share, sheet } from "./sheets.tsx";

const showsMore = signal(false);

/** The second half of a double click would press what has just appeared, or pass twice. */
const onlyFirstClick = (event: MouseEvent) => event.detail > 1 && event.stopPropagation();

function onOffer(event: MouseEvent) {
  // The button vanishes, so whoever pressed it by keyboard carries on at the board.
  if (event.detail === 0) document.getElementById("board")?.focus();
  onlyFirstClick(event);
}

export function GameCard() {
  const [open, known] = [game.value, view.value];
  const isSentence = known ? (known.turn?.kind ?? "move") !== "move" : open.opening !== "free";
  const wordy = isSentence || open.clock || open.friend || over.value;
  return (
    <section class={classes("card game-card", wordy && "wordy", over.value && "ended")}>
      <div class="standing">
        <Seat colour="black" />
        <p id="status">{headline.value}</p>
        <Seat colour="white" />
      </div>
      <Notes />
      <div class="offers" onClickCapture={onOffer}>
        <Choices />
        <Send />
        {stuck.value && (
          <Button label={t("common.retry")} primary onClick={() => setPaused(false)} />
        )}
      </div>
      {over.value && (
        <div onClickCapture={onOffer}>
          <Ending />
        </div>
      )}
      {open.friend && !over.value && <OwnName />}
      <Toolbar />
      {showsMore.value && <More />}
    </section>
  );
}

function Notes() {
  const [open, named] = [game.value, view.value?.opening];
  const title = [open.rated && t("play.rated"), ruleName(open), named && openingName(named)];
  return (
    <div class="notes">
      <p id="rule" class="muted">
        <b>{title.filter(Boolean).join(" · ")}</b>
        <span>{` ${lookUp(`rule.${open.start.rule}.about`)}`}</span>
      </p>
      <p id="remark">{pointerRemark.value ?? remarks.value.join(" ")}</p>
    </div>
  );
}

/** The answers to a turn that is taken in words. */
export const Choices = () => (
  <div class="choices">
    {humanTurn.value?.options.map((action) => (
      <Button
        key={action}
        id={action}
        label={/^declare-(\d+)/.exec(action)?.[1] ?? actionName(action)}
        onClick={() => settled.value && act(action)}
      />
    ))}
  </div>
);

function Send() {
  const { friend, actions } = game.value;
  const isDue = friend && (over.value ? actions.length > friend.received : !humanTurn.value);
  if (!isDue || !view.value) return null;
  return <Button id="send" label={t("share.send")} icon="share" primary onClick={share} />;
}

function OwnName() {
  const { friend, names } = game.value;
  return (
    <input
      id="own-name"
      type="text"
      maxLength={LONGEST_NAME}
      placeholder={t("friend.name")}
      aria-label={t("friend.name")}
      value={names?.[friend?.seat ?? 0] ?? ""}
      onChange={(event) => setOwnName(event.currentTarget.value)}
    />
  );
}

function Toolbar() {
  const isWatched = !seatsHere(game.value).length;
  const pause = paused.value ? "resume" : "pause";
  return (
    <div class="toolbar">
      <Button
        id="new-game"
        label={t("play.new_short")}
        icon="plus"
        onClick={() => (sheet.value = "new")}
      />
      <Button
        id="undo"
        label={t("play.undo")}
        icon="undo"
        inactive={travelEnd(-1) === null}
        onClick={undo}
      />
      {isWatched ? (
        <Button
          id={pause}
          label={t(`play.${pause}`)}
          icon={paused.value ? "play" : "pause"}
          inactive={over.value}
          onClick={() => setPaused(!paused.value)}
        />
      ) : stop.value ? (
        <Button id="move-now" label={t("play.move_now")} icon="bolt" onClick={stop.value} />
      ) : (
        <Button
          id="hint"
          label={t("play.hint")}
          icon="hint"
          inactive={!canHint.value}
          onClick={hint}
        />
      )}
      <Button
        id="more"
        label={t("play.more")}
        icon="more"
        aria-expanded={showsMore.value}
        onClick={() => (showsMore.value = !showsMore.value)}
      />
    </div>
  );
}

function More() {
  const [open, helper] = [sideActions.value, coach.value];
  const isWatched = !seatsHere(game.value).length;
  const take = (action: string | null) => () => action && act(action);
  return (
    <div class="extras">
      <Button
        id="redo"
        label={t("play.redo")}
        icon="redo"
        inactive={travelEnd(1) === null}
        onClick={() => travel(1)}
      />
      <div class="contents" onClickCapture={onlyFirstClick}>
        <Button id="share" label={t("share.title")} icon="share" onClick={share} />
        {isWatched ? (
          <Button
            id="move-now"
            label={t("play.move_now")}
            icon="bolt"
            inactive={!stop.value}
            onClick={() => stop.value?.()}
          />
        ) : (
          <>
            <Button
              id="offer-draw"
              label={t("play.offer_draw")}
              icon="half"
              inactive={!open.draw}
              onClick={take(open.draw)}
            />
            <Button
              id="resign"
              label={t("play.resign")}
              icon="flag"
              inactive={!open.resign}
              onClick={resign}
            />
          </>
        )}
        {open.pass && (
          <Button id="pass" label={t("action.pass")} icon="pass" onClick={take(open.pass)} />
        )}
      </div>
      {helper?.available.value && (
        <Toggle
          id="coach-on"
          label={t("coach.title")}
          checked={helper.on.value}
          onChange={(on) => helper.switch(on)}
        />
      )}
    </div>
  );
}
