// A board that draws what it is told and reports where the user points. It knows no rules.

import { onLanguage, t } from "../i18n/i18n.js";
import { h } from "../ui/dom.js";
import { drawCandidates } from "./candidates.js";
import { Grid } from "./grid.js";
import { listenToKeyboard, listenToPointer } from "./input.js";
import { drawCursor, drawHeat, drawMark } from "./marks.js";
import { pointName } from "./position.js";
import { drawLastMove, drawNumber, drawStone, drawWinningLine, paintSprites } from "./stones.js";
import { paintWood } from "./wood.js";

/** @import {Candidate, Colour, Mark, Stone} from "../ui/types.js" */
/** @import {Cursor} from "./input.js" */
/** @import {Pen} from "./pen.js" */
/** @import {Sprites} from "./stones.js" */

/**
 * @typedef {object} BoardState
 * @property {number} size
 * @property {Stone[]} stones
 * @property {boolean} numbers whether stones show their move numbers
 * @property {string | null} last
 * @property {string[]} winningLine
 * @property {Colour | null} turn the colour of the stone under the cursor
 * @property {Stone[]} ghosts a line that has not been played
 * @property {Mark[]} marks
 * @property {Candidate[]} candidates best first
 * @property {boolean} showRates
 * @property {boolean} showVisits
 * @property {number[][] | null} heat a weight for each point, as [y][x]
 */

/**
 * @typedef {object} BoardOptions
 * @property {string} [id] of the canvas
 * @property {(point: string) => void} [onPoint] a click, a second tap, Enter or Space
 * @property {(point: string | null) => void} [onHover] also a first tap and a long press
 * @property {boolean} [confirmTouch] whether a tap only previews, until it is repeated
 */

export class Board {
  /** @type {BoardState} */
  state = {
    size: 15,
    stones: [],
    numbers: false,
    last: null,
    winningLine: [],
    turn: null,
    ghosts: [],
    marks: [],
    candidates: [],
    showRates: true,
    showVisits: true,
    heat: null,
  };
  /** @type {Cursor} */
  #cursor = null;
  /** @type {{key: string, wood: HTMLCanvasElement, sprites: Sprites} | null} */
  #painted = null;
  #frame = 0;
  #speech = h("div", { class: "visually-hidden", "aria-live": "polite" });
  #onHover;

  /** @param {BoardOptions} options */
  constructor({ id, onPoint, onHover, confirmTouch = true } = {}) {
    this.#onHover = onHover;
    this.canvas = h("canvas", { id, tabindex: 0, role: "application" });
    this.element = h("div", { class: "board" }, this.canvas, this.#speech);
    const target = {
      size: () => this.state.size,
      cursor: () => this.#cursor,
      start: () =>
        this.state.last ?? pointName(this.state.size >> 1, this.state.size >> 1, this.state.size),
      point: (/** @type {Cursor} */ cursor) => this.#moveCursor(cursor),
      choose: (/** @type {string} */ point) => onPoint?.(point),
      confirmTouch,
    };
    listenToPointer(this.canvas, target);
    listenToKeyboard(this.canvas, target);
    const redraw = () => this.set({});
    new ResizeObserver(redraw).observe(this.canvas);
    // Zooming changes the pixel density, which the observer does not report.
    window.addEventListener("resize", redraw);
    document.addEventListener("themechange", redraw);
    onLanguage(redraw);
    redraw();
  }

  /**
   * Change part of the state. However often this is called, the board is drawn once a frame.
   * @param {Partial<BoardState>} changes
   */
  set(changes) {
    const resized = changes.size !== undefined && changes.size !== this.state.size;
    Object.assign(this.state, changes);
    if (resized) this.#moveCursor(null);
    this.canvas.setAttribute("aria-label", t("board.label", { size: this.state.size }));
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  get awaitsSecondTap() {
    return this.#cursor?.by === "touch";
  }

  /** @param {Cursor} cursor */
  #moveCursor(cursor) {
    if (cursor?.point === this.#cursor?.point && cursor?.by === this.#cursor?.by) return;
    this.#cursor = cursor;
    if (cursor && cursor.by !== "mouse") this.#speech.textContent = this.#describe(cursor.point);
    this.#onHover?.(cursor?.point ?? null);
    this.set({});
  }

  /** @param {string} point */
  #describe(point) {
    const { stones, marks, last } = this.state;
    const stone = stones.find((each) => each.point === point);
    const notes = marks
      .filter((mark) => mark.point === point)
      .map((mark) => mark.description ?? mark.text);
    const content = t(stone ? `board.${stone.colour}` : "board.empty");
    return [point, content, point === last && t("board.last"), ...notes].filter(Boolean).join(", ");
  }

  #draw() {
    const ratio = window.devicePixelRatio;
    const pixels = Math.round(this.canvas.getBoundingClientRect().width * ratio);
    if (!pixels) return;
    const grid = new Grid(this.state.size, pixels, ratio);
    const dark = document.documentElement.dataset.theme === "dark";
    const key = [grid.size, pixels, ratio, dark].join();
    if (this.#painted?.key !== key) {
      this.canvas.width = this.canvas.height = pixels;
      this.#painted = { key, wood: paintWood(grid, dark), sprites: paintSprites(grid) };
    }
    const pen = /** @type {Pen} */ (this.canvas.getContext("2d"));
    pen.lineCap = pen.lineJoin = "round";
    pen.drawImage(this.#painted.wood, 0, 0);
    this.#drawPosition(pen, grid, this.#painted.sprites);
    this.#drawOverlays(pen, grid, this.#painted.sprites);
  }

  /** @type {(pen: Pen, grid: Grid, sprites: Sprites) => void} */
  #drawPosition = (pen, grid, sprites) => {
    const { heat, stones, numbers, last, winningLine, ghosts } = this.state;
    if (heat?.length === grid.size) drawHeat(pen, grid, heat);
    for (const stone of stones) drawStone(pen, grid, sprites, stone);
    // Two sets of numbers at once could not be told apart.
    const numbered = numbers && !ghosts.length;
    if (numbered) for (const stone of stones) drawNumber(pen, grid, stone);
    if (winningLine.length) drawWinningLine(pen, grid, winningLine, numbered);
    else if (last) drawLastMove(pen, grid, last, numbered);
  };

  /** @type {(pen: Pen, grid: Grid, sprites: Sprites) => void} */
  #drawOverlays = (pen, grid, sprites) => {
    const { stones, ghosts, marks, turn } = this.state;
    const cursor = this.#cursor;
    const free = cursor && ![...stones, ...ghosts].some(({ point }) => point === cursor.point);
    if (free && turn && cursor.by !== "hold") {
      drawStone(pen, grid, sprites, { point: cursor.point, colour: turn }, 0.5);
    }
    if (!ghosts.length) drawCandidates(pen, grid, this.state);
    for (const ghost of ghosts) {
      drawStone(pen, grid, sprites, ghost, 0.72);
      drawNumber(pen, grid, ghost);
    }
    for (const mark of marks) drawMark(pen, grid, mark);
    if (cursor && cursor.by !== "mouse") drawCursor(pen, grid, cursor.point);
  };
}
