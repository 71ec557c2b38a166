// Shows a session: the board, the two cards, and the same news for screen readers.

import { other, pointOf } from "../board/position.js";
import { errorText, onLanguage, t } from "../i18n/i18n.js";
import { button, h } from "../ui/dom.js";
import { PageBoard } from "../ui/page-board.js";
import { forbiddenMarks } from "../ui/rule-marks.js";
import { Aids } from "./aids.js";
import { GameCard } from "./game-card.js";
import { isPoint } from "./match.js";
import { SearchCard } from "./search-card.js";
import { knock } from "./sound.js";
import { headline, remarks, showsOffers, sideName } from "./wording.js";

/** @import {App, Mark, Stone} from "../ui/types.js" */
/** @import {Coach} from "../train/coach.js" */
/** @import {Commands} from "./game-card.js" */
/** @import {Session} from "./session.js" */

/** @param {Stone[]} stones */
const lastOf = (stones) => stones.findLast((stone) => stone.number);

export class Screen {
  /** The board shows the last search instead of the game. */
  #lookingAgain = false;
  /** @type {string | null} */
  #pointed = null;
  /** @type {string[]} */
  #spoken = [];
  /** The game and the number of stones that were last heard. */
  #heard = { id: "", count: 0 };
  #result = h("b");
  /** @type {Coach | null} */
  #coach = null;
  #app;
  #session;
  #aids;
  #board;
  #banner;
  #gameCard;
  #searchCard;

  /**
   * @param {App} app
   * @param {Session} session
   * @param {Commands} commands
   */
  constructor(app, session, commands) {
    this.#app = app;
    this.#session = session;
    const render = () => this.#render();
    this.#aids = new Aids(app, session, render);
    this.#board = new PageBoard({
      id: "board",
      onPoint: (point) => {
        this.#lookAgain(false);
        session.play(point);
      },
      onHover: (point) => {
        this.#pointed = point;
        // A first tap is aimed at the game, so the game must be what is seen.
        if (this.#board.awaitsSecondTap) this.#lookAgain(false);
        else render();
      },
    });
    this.#gameCard = new GameCard(
      session,
      commands,
      () => this.#coach?.hint() || session.askHint(),
    );
    this.#searchCard = new SearchCard(session, app.preferences, {
      redraw: render,
      lookAgain: (on = !this.#lookingAgain) => this.#lookAgain(on),
    });
    const { element: card, extras, offers, choices } = this.#gameCard;
    const again = app.embedded && button("play.again", commands.again, { primary: true });
    this.#banner = h("div", { id: "result", hidden: true }, this.#result, again);
    const side = h("div", { class: "side play-side" }, card, this.#searchCard.element, extras);
    this.element = h(
      "div",
      { class: "layout" },
      h("div", { class: "board-area" }, this.#board.element, this.#banner, app.embedded && choices),
      side,
    );
    offers.addEventListener("click", (event) => {
      // The button vanishes, so whoever pressed it by keyboard carries on at the board.
      if (event.detail === 0) this.#board.canvas.focus();
    });
    session.addEventListener("change", render);
    session.addEventListener("position", () => {
      this.#lookingAgain = false;
      this.#searchCard.display.release();
    });
    // The coach has nothing to say before the first move, so it is not fetched until then.
    const callCoach = async () => {
      if (app.embedded || !session.match.actions.length) return;
      session.removeEventListener("judged", callCoach);
      // Without a connection the game goes on uncoached.
      const coach = await import("../train/coach.js").then(
        ({ hire }) => hire(app, session, render),
        () => null,
      );
      if (!coach) return;
      this.#coach = coach;
      side.prepend(coach.card);
      extras.append(coach.toggle);
    };
    session.addEventListener("judged", callCoach);
    app.preferences.addEventListener("change", render);
    onLanguage(render);
  }

  /** @param {boolean} on */
  #lookAgain(on) {
    this.#lookingAgain = on;
    this.#searchCard.display.release();
    this.#render();
  }

  #render() {
    const session = this.#session;
    const { thought, choice, live } = session.thinker;
    if (live || !thought) this.#lookingAgain = false;
    if (session.helps && (thought || choice)) session.noteHelp("engine");
    const title = headline(session);
    const notes = remarks(session, this.#aids.threat);
    const pointed = this.#pointedRemark();
    this.#gameCard.render(title, pointed ?? notes.join(" "));
    this.#searchCard.render(this.#lookingAgain);
    // An embedded board has no card, so what must be said goes in its margin.
    const task = session.humanTurn?.kind === "move" ? "" : session.humanTurn && title;
    const inThePast = this.#renderBoard((this.#app.embedded && (pointed ?? task)) || "");
    this.#renderBanner(title, inThePast);
    this.#announceStones();
    // "Thinking" after every move would only be noise.
    const asks = session.settled && (session.humanTurn || session.over);
    const news = [asks || session.stuck ? title : "", ...notes].filter(Boolean);
    for (const words of news) if (!this.#spoken.includes(words)) this.#app.announce(words);
    this.#spoken = news;
  }

  /** Why the point under the cursor is forbidden, or how to confirm a tap. */
  #pointedRemark() {
    const move = this.#pointed;
    const { view, over, stones, takesStones } = this.#session;
    if (!move || over) return null;
    const foul = view?.forbidden[move];
    if (foul) return errorText({ code: "forbidden", details: { move, foul } });
    const free = !stones.some(({ point }) => point === move);
    return this.#board.awaitsSecondTap && takesStones && free
      ? t("play.tap_again", { move })
      : null;
  }

  /**
   * @param {string} caption
   * @returns {boolean} whether it shows the position of the last search, not the game's
   */
  #renderBoard(caption) {
    const session = this.#session;
    const { thinker, view, over, helps, match } = session;
    const { display } = this.#searchCard;
    const searching = helps && (thinker.live || this.#lookingAgain || display.showsLine);
    const past = searching && !thinker.live ? thinker.thought : null;
    const stones = past?.stones ?? session.stones;
    const last = lastOf(stones);
    const next = view?.turn?.stone ?? (last ? other(last.colour) : match.start.first);
    const turn = past ? null : view?.turn;
    const offered = !past && showsOffers(view) ? (view?.offered ?? []) : [];
    // A pointer that rests on the board while the computer thinks must not hide its discs.
    const resting = (thinker.stop && !past) || this.#board.awaitsSecondTap;
    const scene = searching ? display.scene(resting ? null : this.#pointed) : null;
    const about = scene?.caption ?? "";
    this.#board.set({
      size: match.start.size,
      stones,
      numbers: this.#app.preferences.values.numbers,
      last: last?.point ?? null,
      winningLine: past || !over ? [] : (view?.winning_line ?? []),
      turn: !past && session.takesStones ? next : null,
      area: (turn?.kind !== "offer" && turn?.points) || [],
      offers: offered.map((point) => ({ point, colour: next })),
      marks: past || over || scene?.ghosts.length ? [] : this.#marks(),
      heat: past || over ? null : this.#aids.heat,
      candidates: [],
      ghosts: [],
      outlines: [],
      ...scene,
      caption: caption || (past ? t("play.looking_back", { caption: about }) : about),
    });
    const coached = past ? null : this.#coach?.scene(this.#board.state);
    if (coached) this.#board.set(coached);
    return past !== null || Boolean(coached?.stones);
  }

  /** @returns {Mark[]} */
  #marks() {
    const { view, thinker, helps } = this.#session;
    const { threat } = this.#aids;
    const marks = forbiddenMarks(view?.forbidden ?? {});
    for (const point of view?.overline ?? []) marks.push({ point, shape: "square", tone: "info" });
    for (const point of threat?.points ?? []) {
      marks.push({
        point,
        shape: "triangle",
        tone: "danger",
        description: t(`threat.${threat?.kind}`),
      });
    }
    // A hinted move has the ring of its disc.
    const hinted = helps && !thinker.live ? (thinker.hint ?? []) : [];
    for (const point of hinted.map((action) => action.replace("offer-", "")).filter(isPoint))
      marks.push({ point, shape: "ring", tone: "good", description: t("play.hint") });
    return marks;
  }

  /**
   * @param {string} title
   * @param {boolean} inThePast
   */
  #renderBanner(title, inThePast) {
    const { over, view, match } = this.#session;
    this.#banner.hidden = !over || inThePast;
    this.#result.textContent = title;
    // It keeps to the half of the board that the winning line is not in.
    const middle = view?.winning_line[2];
    const { size } = match.start;
    this.#banner.classList.toggle("low", !!middle && pointOf(middle, size)[1] < size / 2);
  }

  #announceStones() {
    const { stones, match } = this.#session;
    const fresh = match.id === this.#heard.id ? stones.slice(this.#heard.count) : [];
    this.#heard = { id: match.id, count: stones.length };
    for (const { point, colour } of fresh)
      this.#app.announce(t("play.played", { side: sideName(colour), move: point }));
    if (fresh.length && this.#app.preferences.values.sound && !this.#app.embedded) knock();
  }
}
