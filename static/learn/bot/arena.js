// A game between the student's bot and a person or a level, with each search drawn as it runs.

import { emptyPosition, stonesOf } from "../../board/position.js";
import { errorText, onLanguage, t } from "../../i18n/i18n.js";
import { ALGORITHMS, LEVELS, RULES } from "../../play/options.js";
import { button, field, h, select, toggle } from "../../ui/dom.js";
import { PageBoard } from "../../ui/page-board.js";
import { forbiddenMarks } from "../../ui/rule-marks.js";
import { SearchDisplay } from "../../ui/search-display.js";
import { faultText } from "../figures/editor.js";
import { caption, sideName } from "../parts.js";
import { BotRunner, isBotsFault } from "./runner.js";

/** @import {Option} from "../../ui/dom.js" */
/** @import {Colour, Params, Report} from "../../ui/types.js" */
/** @import {Lab} from "../lab.js" */
/** @import {Workbench} from "./workbench.js" */

const PERSON = "person";
const LOOK_MS = 500; // a finished search stays on the board before its stone is placed
const LOG_LENGTH = 8000;

/** @type {(value: string | number, key: string, params?: Params) => Option} */
const option = (value, key, params) => [String(value), key, params];

export class Arena {
  #lab;
  #workbench;
  #abort = new AbortController();
  #games = 0;
  #paused = false;
  /** Whether the display's report is of the position on the board. */
  #live = false;
  /** @type {((point: string) => void) | null} */
  #onPoint = null;
  /** @type {() => string} */
  #words = () => t("learn.bot.ready");
  #board = new PageBoard({ id: "bot-board", onPoint: (point) => this.#onPoint?.(point) });
  #status = caption();
  #searcher = h("h4");
  #printed = h("pre", { class: "printed", id: "bot-log", tabindex: 0, hidden: true });
  #runner = new BotRunner((starting) =>
    this.#say(() => (starting ? t("learn.scoring.starting") : t("learn.bot.thinking"))),
  );
  #stopButton = button("learn.scoring.stop", () => this.#stop(), { id: "bot-stop" });
  #display;
  #choices;

  /**
   * @param {Lab} lab
   * @param {Workbench} workbench
   */
  constructor(lab, workbench) {
    this.#lab = lab;
    this.#workbench = workbench;
    this.#display = new SearchDisplay(lab.app.preferences, () => this.#drawSearch());
    /** @type {Record<string, [string, Option[]]>} */
    const settings = {
      opponent: [
        LEVELS[0],
        [
          [PERSON, "learn.you"],
          ...[...LEVELS, ...ALGORITHMS].map((name) => option(name, `algorithm.${name}`)),
        ],
      ],
      colour: ["black", ["black", "white"].map((name) => option(name, `colour.${name}`))],
      time: ["1", [0.2, 1, 3, 10].map((count) => option(count, "common.seconds", { count }))],
      size: ["9", [7, 9, 11, 13, 15].map((size) => option(size, "learn.bot.square", { size }))],
      rule: [RULES[0], RULES.map((name) => option(name, `rule.${name}`))],
    };
    const entries = Object.entries(settings).map(([name, [value, options]]) => {
      const choice = select(options, value, () => this.#clear(), `bot-${name}`);
      return /** @type {const} */ ([name, choice]);
    });
    this.#choices = Object.fromEntries(entries);
    const start = button("learn.bot.play", () => this.#start(), {
      id: "bot-play",
      icon: "play",
      primary: true,
    });
    const pause = toggle("learn.pause", false, (on) => (this.#paused = on), "bot-pause");
    this.#status.id = "bot-status";
    const fields = entries.map(([name, choice]) => field(`learn.bot.${name}`, choice));
    this.parts = [
      h("div", { class: "bot-settings" }, ...fields.slice(0, 2)),
      h("div", { class: "row stepper" }, start, this.#stopButton, pause),
      this.#status,
      this.#board.element,
      this.#printed,
      this.#searcher,
      this.#display.element,
      h("div", { class: "bot-settings" }, ...fields.slice(2)),
    ];
    onLanguage(() => this.#say(this.#words));
    lab.whenLeft(() => {
      this.#stop();
      this.#runner.close();
    });
    this.#clear();
  }

  get #empty() {
    return emptyPosition(Number(this.#choices.size.value), this.#choices.rule.value);
  }

  #clear() {
    this.#stop();
    this.#board.set({ size: this.#empty.size, stones: [], last: null, winningLine: [], marks: [] });
    this.#showSearch(null);
    this.#say(() => t("learn.bot.ready"));
  }

  #stop() {
    if (!this.#stopButton.disabled) this.#say(() => t("learn.bot.stopped"));
    this.#abort.abort();
    this.#abort = new AbortController();
    this.#stopButton.disabled = true;
    this.#onPoint = null;
    this.#board.set({ turn: null });
  }

  async #start() {
    this.#clear();
    const { signal } = this.#abort;
    this.#stopButton.disabled = false;
    this.#printed.hidden = true;
    this.#printed.textContent = "";
    this.#workbench.editor.markLine(0);
    try {
      await this.#workbench.ready;
      await this.#play(signal);
    } catch (error) {
      if (!signal.aborted) this.#say(() => errorText(error), true);
    }
    if (!signal.aborted) this.#stopButton.disabled = true;
  }

  /** @param {AbortSignal} signal */
  async #play(signal) {
    const { engine } = this.#lab.app;
    const [code, game] = [this.#workbench.editor.value, ++this.#games];
    const [opponent, colour] = [this.#choices.opponent.value, this.#choices.colour.value];
    const limits = { time: Number(this.#choices.time.value) };
    /** @type {(side: string) => string} */
    const name = (side) => {
      const key = opponent === PERSON ? "learn.you" : `algorithm.${opponent}`;
      const player = t(side === colour ? "learn.bot.yours" : key);
      return t("learn.bot.seat", { player, side: sideName(side) });
    };
    let ruling = await engine.request("play.position", { position: this.#empty }, { signal });
    while (!ruling.over) {
      const { position, to_move: side } = ruling;
      const seed = this.#lab.seed + 1000 * game + ruling.moves.length;
      /** @type {(report: Report | undefined) => void} */
      const show = (report) => report && this.#showSearch(report, () => name(side));
      let move;
      if (side === colour) {
        this.#say(() => t("learn.bot.thinking"));
        try {
          const params = { code, game, position, limits, seed };
          const report = await this.#runner.move(
            params,
            (printed, frame) => [this.#print(printed), show(frame)],
            signal,
          );
          move = await this.#look(report, signal);
        } catch (error) {
          if (signal.aborted || !isBotsFault(error)) throw error;
          return this.#forfeit(error);
        }
      } else if (opponent === PERSON) {
        this.#say(() => t("learn.bot.your_move", { side: sideName(side) }));
        move = await this.#clicked(side, ruling.forbidden);
      } else {
        this.#say(() => t("learn.bot.to_move", { player: name(side) }));
        const own = LEVELS.includes(opponent) ? {} : limits;
        const params = { position, algorithm: opponent, limits: own, seed };
        const report = await engine.request("play.search", params, { signal, onProgress: show });
        show(report);
        move = await this.#look(report, signal);
      }
      const next = { ...position, moves: position.moves + move };
      ruling = await engine.request("play.position", { position: next }, { signal });
      this.#live = false;
      this.#display.release();
      this.#drawSearch();
      this.#board.set({
        stones: stonesOf(next),
        last: move,
        winningLine: ruling.winning_line,
        marks: ruling.to_move === "black" ? forbiddenMarks(ruling.forbidden) : [],
      });
    }
    const { winner } = ruling;
    this.#say(() => (winner ? t("learn.bot.won", { player: name(winner) }) : t("learn.mcts.draw")));
  }

  /**
   * Leave time to see a finished search, and for as long as the game is paused.
   * @param {Report} report
   * @param {AbortSignal} signal
   */
  async #look(report, signal) {
    do {
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
      signal.throwIfAborted();
    } while (this.#paused);
    return report.move;
  }

  /**
   * @param {Colour} side
   * @param {Record<string, string>} forbidden
   * @returns {Promise<string>}
   */
  #clicked(side, forbidden) {
    this.#board.set({ turn: side });
    return new Promise((resolve) => {
      this.#onPoint = (point) => {
        if (this.#board.state.stones.some((stone) => stone.point === point)) return;
        if (side === "black" && forbidden[point]) {
          const details = { move: point, foul: forbidden[point] };
          return this.#lab.app.fail({ code: "forbidden", details });
        }
        this.#onPoint = null;
        this.#board.set({ turn: null });
        resolve(point);
      };
    });
  }

  /** @param {any} error */
  #forfeit(error) {
    this.#workbench.editor.markLine(Number(error.details?.line ?? 0));
    this.#say(() => t("learn.bot.forfeits", { reason: faultText(error) }), true);
  }

  /**
   * @param {Report | null} report
   * @param {() => string} [name] of the searcher
   */
  #showSearch(report, name) {
    this.#live = true;
    this.#searcher.textContent = name ? t("learn.bot.search", { player: name() }) : "";
    this.#searcher.hidden = !name;
    this.#display.update(report);
    this.#drawSearch();
  }

  #drawSearch() {
    const scene = this.#display.scene();
    this.#board.set(this.#live ? scene : { candidates: [], ghosts: [], caption: "" });
  }

  /** @param {string} text */
  #print(text) {
    if (!text) return;
    const log = this.#printed;
    log.hidden = false;
    log.textContent = (log.textContent + text).slice(-LOG_LENGTH);
    log.scrollTop = log.scrollHeight;
  }

  /** @param {() => string} words */
  #say(words, failed = this.#words === words && this.#status.classList.contains("failed")) {
    this.#words = words;
    this.#status.textContent = words();
    this.#status.classList.toggle("failed", failed);
  }
}
