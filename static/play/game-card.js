// The card beside the board: players, rule, whose turn it is, and the buttons.

import { t } from "../i18n/i18n.js";
import { button, h } from "../ui/dom.js";
import { hasHuman, historyStop, seatOf, turnOf } from "./match.js";
import { playerName, ruleName } from "./wording.js";

/** @import {Colour} from "../ui/types.js" */
/** @import {Session} from "./session.js" */

/** @type {Colour[]} */
const COLOURS = ["black", "white"];

export class GameCard {
  #players = h("div", { class: "players" });
  #rule = h("p", { id: "rule", class: "muted" });
  #headline = h("p", { id: "status" });
  #remark = h("p", { id: "remark" });
  #session;
  #tools;
  #offers;

  /**
   * @param {Session} session
   * @param {{newGame: () => void, again: () => void, review: () => void}} commands
   */
  constructor(session, { newGame, again, review }) {
    this.#session = session;
    this.#tools = {
      newGame: button("play.new_short", newGame, { icon: "plus", id: "new-game" }),
      undo: button("play.undo", () => session.travel(-1), { icon: "undo", id: "undo" }),
      redo: button("play.redo", () => session.travel(1), { icon: "redo", id: "redo" }),
      hint: button("play.hint", () => session.askHint(), { icon: "hint", id: "hint" }),
      pause: button("play.pause", () => this.#pause(true), { icon: "pause", id: "pause" }),
      resume: button("play.resume", () => this.#pause(false), { icon: "play", id: "resume" }),
      moveNow: button("play.move_now", () => session.thinker.stop?.(), {
        icon: "bolt",
        id: "move-now",
      }),
      resign: button("play.resign", () => session.resign(), { icon: "flag", id: "resign" }),
    };
    this.#offers = {
      black: button("swap2.black", () => session.choose("take-black"), { id: "take-black" }),
      white: button("swap2.white", () => session.choose("take-white"), { id: "take-white" }),
      two: button("swap2.two", () => session.choose("place-two"), { id: "place-two" }),
      again: button("play.again", again, { primary: true, id: "again" }),
      review: button("play.review", review, { id: "review" }),
      retry: button("common.retry", () => session.setPaused(false), { primary: true }),
    };
    this.offers = h("div", { class: "offers" }, ...Object.values(this.#offers));
    this.element = h(
      "section",
      { class: "card game-card" },
      this.#players,
      h("div", { class: "news" }, this.#headline, this.#remark),
      this.offers,
      h("div", { class: "toolbar" }, ...Object.values(this.#tools)),
      this.#rule,
    );
  }

  /**
   * @param {string} headline
   * @param {string} remark
   */
  render(headline, remark) {
    const { match, over } = this.#session;
    this.#headline.textContent = headline;
    this.#remark.textContent = remark;
    this.#rule.replaceChildren(
      h("b", {}, ruleName(match)),
      ` ${t(`rule.${match.start.rule}.about`)}`,
    );
    const turn = turnOf(match);
    this.#players.replaceChildren(
      ...COLOURS.map((colour) => {
        const seat = seatOf(match, colour);
        // In Swap2 nobody has a colour until one is taken.
        const stone =
          turn.kind === "move" &&
          h("i", {
            class: `stone-icon ${colour}`,
            role: "img",
            "aria-label": t(`colour.${colour}`),
          });
        const active = over ? match.result === colour : turn.seat === seat;
        return h(
          "div",
          { class: active ? "player active" : "player" },
          stone,
          h("span", {}, playerName(match, seat)),
        );
      }),
    );
    this.#renderButtons();
  }

  #renderButtons() {
    const session = this.#session;
    const { match, over, paused } = session;
    const human = hasHuman(match);
    const choosing = session.humanTurn === "choose";
    const { undo, redo, hint, pause, resume, moveNow, resign } = this.#tools;
    const { black, white, two, again, review, retry } = this.#offers;
    /** @type {[HTMLElement, boolean][]} */
    const shown = [
      [hint, human],
      [resign, human],
      [pause, !human && !paused],
      [resume, !human && paused],
      [black, choosing],
      [white, choosing],
      [two, choosing && !match.actions.includes("place-two")],
      [again, over],
      [review, over],
      [retry, session.stuck],
    ];
    for (const [element, show] of shown) element.hidden = !show;
    /** @type {[HTMLElement, boolean][]} */
    const enabled = [
      [undo, historyStop(match, -1) !== null],
      [redo, historyStop(match, 1) !== null],
      [hint, session.canHint],
      [moveNow, session.thinker.stop !== null],
      [resign, session.canResign],
      [pause, !over],
      [resume, !over],
    ];
    // Not `disabled`, which would throw the keyboard's focus off the button just used.
    for (const [element, on] of enabled) element.setAttribute("aria-disabled", String(!on));
  }

  /** @param {boolean} paused */
  #pause(paused) {
    this.#session.setPaused(paused);
    this.#tools[paused ? "resume" : "pause"].focus();
  }
}
