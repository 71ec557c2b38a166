// The coach in Play. It puts into words what Python has found in the rules or proved.

import { assetUrl } from "../asset.ts";
import { lineStones, other, sideToMove, splitMoves, stonesOf } from "../board/position.js";
import { loadTexts, onLanguage, t } from "../i18n/i18n.js";
import { isPoint } from "../play/match.js";
import { LEVELS } from "../play/options.js";
import { readSetup } from "../play/setup.js";
import { button, h, loadStyles, toggle } from "../ui/dom.js";
import { Journal } from "./journal.js";
import { HINT_STEPS, hintAt, outlinesOf, say, sentences, shapeName, sides } from "./pointers.js";

/** @import {BoardState} from "../board/types.js" */
/** @import {Hint, Mistake, Remark} from "../engine/requests/coach.js" */
/** @import {Session} from "../play/session.js" */
/** @import {App} from "../ui/types.js" */
/** @import {Saying} from "./pointers.js" */

/** Whoever chooses one of these gets the coach without asking. */
const LOWEST_LEVELS = LEVELS.slice(0, 2);

/**
 * @param {App} app
 * @param {Session} session
 * @param {() => void} redraw
 */
export async function hire(app, session, redraw) {
  await Promise.all([loadTexts("coach"), loadStyles(assetUrl("train/coach.css"))]);
  return new Coach(app, session, redraw);
}

export class Coach {
  /** @type {Saying | null} */
  #saying = null;
  /** @type {{move: string, remark: Remark} | null} on the player's last move */
  #last = null;
  /** @type {{step: number, found: Promise<Hint>} | null} */
  #hint = null;
  #message = h("p", { id: "coach-message", class: "saying", role: "status" });
  #buttons = h("div", { class: "coach-buttons" });
  card = h("section", { id: "coach", class: "card", hidden: true }, this.#message, this.#buttons);
  toggle = toggle("coach.title", false, (on) => this.#switch(on), "coach-on");
  #work = new AbortController();
  /** @type {(() => void) | null} lets the computer reply */
  #playOn = null;
  #app;
  #session;
  #journal;
  #redraw;

  /**
   * @param {App} app
   * @param {Session} session
   * @param {() => void} redraw
   */
  constructor(app, session, redraw) {
    this.#app = app;
    this.#session = session;
    this.#journal = new Journal(app.store);
    this.#redraw = redraw;
    session.beforeReply = (signal) => this.#check(signal);
    session.addEventListener("position", () => this.#clear());
    session.addEventListener("judged", () => this.#look());
    app.preferences.addEventListener("change", () => this.#render());
    onLanguage(() => this.#render());
    if (session.settled) this.#look();
  }

  /** The player's colour, in a game that can be coached: against the computer, with no clock. */
  get #side() {
    const { players, colours, clock } = this.#session.match;
    const alone = players.filter(Boolean).length === 1 && !clock;
    return alone ? colours[players.indexOf(null)] : null;
  }

  get #on() {
    const level = this.#session.match.players.find(Boolean)?.algorithm ?? "";
    const chosen = readSetup(this.#app.store).computers[0].algorithm === level;
    const unasked = chosen && LOWEST_LEVELS.includes(level) && this.#session.helps;
    return this.#side !== null && (this.#journal.choices.coach ?? unasked);
  }

  get #watching() {
    const { view, settled } = this.#session;
    return settled && view?.turn?.kind === "move" && !view.in_opening && this.#on;
  }

  /**
   * What to change on the board.
   * @param {BoardState} state
   * @returns {Partial<BoardState> | null}
   */
  scene({ marks, ghosts }) {
    const shown = this.#saying?.shown;
    if (!shown || ghosts.length) return null;
    return { ...shown, marks: [...(shown.ghosts ? [] : marks), ...(shown.marks ?? [])] };
  }

  /** Give the next step of a hint. False when the coach is not the one to ask. */
  hint() {
    if (!this.#watching || !this.#session.humanTurn) return false;
    this.#giveHint(this.#work.signal).catch((error) => this.#app.fail(error));
    return true;
  }

  /** @param {AbortSignal} signal */
  async #giveHint(signal) {
    const { position } = this.#session;
    const { engine } = this.#app;
    this.#hint ??= { step: 0, found: engine.request("coach.hint", { position }, { signal }) };
    const hint = this.#hint;
    const { code, win, area, move } = await hint.found;
    const threats = await engine.request("coach.threats", { position }, { signal });
    const idea = () => {
      const names = sides(sideToMove(position));
      if (code === "defend" && threats.name)
        return t("coach.hint_block", { ...names, shape: shapeName(threats.name) });
      return t(`coach.hint.${code}`, {
        ...names,
        shape: shapeName(win?.idea ?? null),
        count: win?.length ?? 0,
      });
    };
    hint.step = Math.min(hint.step + 1, HINT_STEPS);
    this.#session.noteHelp("hint");
    this.#tell(hintAt(hint.step, { idea, outlines: outlinesOf(threats, "danger"), area, move }));
  }

  /** @param {boolean} on */
  #switch(on) {
    this.#journal.choose({ coach: on });
    this.#playOn?.();
    this.#clear();
    if (this.#session.settled) this.#look();
  }

  #clear() {
    this.#work.abort();
    this.#work = new AbortController();
    this.#hint = this.#playOn = null;
    this.#tell(null);
  }

  async #look() {
    const { match, over, humanTurn } = this.#session;
    const { signal } = this.#work;
    this.#render();
    try {
      if (over) this.#journal.rate([match]);
      if (over) await this.#lookBack(signal);
      else if (this.#watching && humanTurn) await this.#describe(signal);
    } catch (error) {
      this.#app.fail(error);
    }
  }

  /**
   * At the player's turn: what their last move made, and what they are facing.
   * @param {AbortSignal} signal
   */
  async #describe(signal) {
    const { position } = this.#session;
    const threats = await this.#app.engine.request("coach.threats", { position }, { signal });
    const last = this.#last?.move === splitMoves(position.moves).at(-2) ? this.#last : null;
    const facing = () => ({ ...sides(sideToMove(position)), shape: shapeName(threats.name) });
    if (this.#hint) return;
    if (position.moves) this.#session.noteHelp("coach");
    const words = () =>
      sentences(last && made(last), threats.name && t("coach.facing", facing())) || t("coach.calm");
    this.#tell({ words, shown: { outlines: outlinesOf(threats, "danger") } });
  }

  /**
   * Before the computer replies: offer a move back if it loses by force, or misses a win on sight.
   * @param {AbortSignal} signal
   */
  async #check(signal) {
    const { position, match } = this.#session;
    const move = match.actions.at(-1) ?? "";
    if (!this.#watching || !isPoint(move)) return;
    this.#session.noteHelp("coach");
    const remark = await this.#app.engine.request("coach.remark", { position }, { signal });
    // Whoever has played on once knows that the game is lost.
    const warned =
      this.#last?.remark.loses && this.#last.move === splitMoves(position.moves).at(-3);
    const last = { move, remark };
    const { missed, loses, overlooked } = remark;
    this.#last = last;
    const ours = outlinesOf(remark.made, "good");
    if (!this.#on) return;
    if (!missed && (!loses || warned))
      return this.#tell({ words: () => made(last) || "", shown: { outlines: ours } });
    const opponent = sideToMove(position);
    const words = () => {
      const names = { ...sides(other(opponent)), move };
      const wins = loses && { ...names, shape: shapeName(loses.idea), count: loses.length };
      return sentences(
        missed && t("coach.missed", { shape: shapeName(missed.idea) }),
        overlooked.name && t("coach.overlooks", { ...names, shape: shapeName(overlooked.name) }),
        wins && t("coach.loses", wins),
      );
    };
    const outlines = outlinesOf(overlooked, "danger");
    /** @type {Partial<BoardState>} */
    const why = loses
      ? { outlines, ghosts: lineStones(loses.line, opponent) }
      : { marks: [{ point: missed?.line[0] ?? move, shape: "ring", tone: "good" }] };
    await new Promise((resolve) => {
      const playOn = () => {
        this.#tell(null);
        resolve(null);
      };
      /** @type {() => void} */
      const show = () => this.#tell({ words, tone: "bad", shown: why }, buttons);
      const buttons = [
        button("coach.take_back", () => this.#session.travel(-1), {
          primary: true,
          id: "coach-back",
        }),
        button("coach.show", show, { id: "coach-show" }),
        button("coach.play_on", playOn, { id: "coach-play-on" }),
      ];
      this.#playOn = playOn;
      signal.addEventListener("abort", resolve);
      this.#tell({ words, tone: "bad", shown: { outlines } }, buttons);
    });
  }

  /**
   * After a loss, or any decided game while the coach is on: the move that decided it.
   * @param {AbortSignal} signal
   */
  async #lookBack(signal) {
    const { position, match } = this.#session;
    const [side, winner] = [this.#side, match.result];
    if (!side || !winner || winner === "draw" || (winner === side && !this.#on)) return;
    const params = { position, winner };
    const { mistake } = await this.#app.engine.request("coach.moment", params, { signal });
    const words = () =>
      mistake
        ? momentWords(mistake, winner === side)
        : t(this.#on ? "coach.no_moment" : "coach.offer");
    const flip = () => {
      const shown = mistake && !this.#saying?.shown ? momentScene(mistake) : undefined;
      show.setAttribute("aria-pressed", String(Boolean(shown)));
      this.#tell({ words, shown }, buttons);
    };
    const show = button("coach.show", flip, { id: "coach-show" });
    const practise = () => this.#app.open("train", { section: "mistakes" });
    const buttons = [
      mistake && show,
      mistake?.exercise.solution.length &&
        winner !== side &&
        button("coach.practise", practise, { id: "coach-practise" }),
      !this.#on && button("coach.accept", () => this.#switch(true), { id: "coach-accept" }),
    ].filter((each) => each instanceof HTMLElement);
    this.#tell({ words }, buttons);
  }

  /**
   * @param {Saying | null} saying
   * @param {HTMLElement[]} [buttons]
   */
  #tell(saying, buttons = []) {
    this.#saying = saying;
    // Putting the same buttons back would take the keyboard's focus from them.
    if (buttons[0] !== this.#buttons.firstChild) this.#buttons.replaceChildren(...buttons);
    this.#render();
    this.#redraw();
  }

  #render() {
    const on = this.#on;
    this.card.hidden = !this.#saying && (!on || this.#session.over);
    this.toggle.hidden = !this.#side;
    for (const input of this.toggle.querySelectorAll("input")) input.checked = on;
    say(this.#message, this.#saying);
  }
}

/** @param {{move: string, remark: Remark}} last */
function made({ move, remark }) {
  const { name } = remark.made;
  return name && t("coach.makes", { move, shape: shapeName(name) });
}

/**
 * @param {Mistake} mistake
 * @param {boolean} won by the player
 */
function momentWords({ exercise, played, win }, won) {
  const { position, solution } = exercise;
  const number = stonesOf(position).filter((stone) => stone.number).length + 1;
  const params = { ...sides(sideToMove(position)), number, move: played, count: win.length };
  return sentences(
    t(won ? "coach.moment_won" : "coach.moment_lost", { ...params, shape: shapeName(win.idea) }),
    solution.length > 0 && t("coach.better", { move: solution[0] }),
  );
}

/**
 * The position after the mistake, the win that it allowed, and a ring where the defence was.
 * @param {Mistake} mistake
 * @returns {Partial<BoardState>}
 */
function momentScene({ exercise, played, win }) {
  const position = { ...exercise.position, moves: exercise.position.moves + played };
  return {
    stones: stonesOf(position),
    last: played,
    winningLine: [],
    ghosts: lineStones(win.line, sideToMove(position)),
    marks: exercise.solution.map((point) => ({ point, shape: "ring", tone: "good" })),
  };
}
