// A board that draws what it is told and reports where the user points. It knows no rules,
// and nothing of the page around it.

import { drawCandidates } from "./candidates.ts";
import { Grid } from "./grid.ts";
import type { Cursor } from "./input.ts";
import { listenToKeyboard, listenToPointer } from "./input.ts";
import { drawArea, drawCursor, drawHeat, drawMark, drawShape } from "./marks.ts";
import type { Pen } from "./pen.ts";
import { pointName } from "./position.ts";
import type { Sprites } from "./stones.ts";
import { drawLastMove, drawNumber, drawStone, drawWinningLine, paintSprites } from "./stones.ts";
import type { BoardOptions, BoardState, BoardWords } from "./types.ts";
import { paintWood } from "./wood.ts";

const part = (tag: string, className: string): HTMLElement =>
  Object.assign(document.createElement(tag), { className });

export const EMPTY: BoardState = {
  size: 15,
  dark: false,
  caption: "",
  stones: [],
  numbers: false,
  last: null,
  winningLine: [],
  turn: null,
  area: [],
  offers: [],
  ghosts: [],
  marks: [],
  outlines: [],
  candidates: [],
  lead: "rates",
  heat: null,
};

export class Board {
  state: BoardState = { ...EMPTY };
  #cursor: Cursor = null;
  #painted: { key: string; wood: HTMLCanvasElement; sprites: Sprites } | null = null;
  #frame = 0;
  #caption = part("p", "board-caption");
  #speech = part("div", "visually-hidden");
  #redraw = () => this.set({});
  #observer = new ResizeObserver(this.#redraw);
  #words;
  #onHover;
  canvas = document.createElement("canvas");
  element: HTMLElement;

  constructor(
    words: BoardWords,
    { id, element, onPoint, onHover, confirmTouch = true }: BoardOptions = {},
  ) {
    this.element = element ?? part("div", "board");
    this.#words = words;
    this.#onHover = onHover;
    if (id) this.canvas.id = id;
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
    this.#speech.setAttribute("aria-live", "polite");
    this.element.append(this.canvas, this.#caption, this.#speech);
    const target = {
      size: () => this.state.size,
      cursor: () => this.#cursor,
      start: () =>
        this.state.last ?? pointName(this.state.size >> 1, this.state.size >> 1, this.state.size),
      point: (cursor: Cursor) => this.#moveCursor(cursor),
      choose: (point: string) => onPoint?.(point),
      confirmTouch,
    };
    listenToPointer(this.canvas, target);
    listenToKeyboard(this.canvas, target);
    this.#observer.observe(this.canvas);
    // Zooming changes the pixel density, which the observer does not report.
    window.addEventListener("resize", this.#redraw);
    this.#redraw();
  }

  destroy() {
    this.#observer.disconnect();
    window.removeEventListener("resize", this.#redraw);
    cancelAnimationFrame(this.#frame);
  }

  /** Change part of the state. However often this is called, the board is drawn once a frame. */
  set(changes: Partial<BoardState>) {
    const resized = changes.size !== undefined && changes.size !== this.state.size;
    Object.assign(this.state, changes);
    if (resized) this.#moveCursor(null);
    this.canvas.setAttribute("aria-label", this.#words.label(this.state.size));
    this.#caption.textContent = this.state.caption;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  get awaitsSecondTap() {
    return this.#cursor?.by === "touch";
  }

  #moveCursor(cursor: Cursor) {
    if (cursor?.point === this.#cursor?.point && cursor?.by === this.#cursor?.by) return;
    this.#cursor = cursor;
    if (cursor && cursor.by !== "mouse") this.#speech.textContent = this.#describe(cursor.point);
    this.#onHover?.(cursor?.point ?? null, cursor?.by === "touch");
    this.set({});
  }

  #describe(point: string) {
    const { stones, marks, last } = this.state;
    const stone = stones.find((each) => each.point === point);
    const notes = marks
      .filter((mark) => mark.point === point)
      .map((mark) => mark.description ?? mark.text);
    const { content } = this.#words;
    return [point, content(stone?.colour ?? "empty"), point === last && content("last"), ...notes]
      .filter(Boolean)
      .join(", ");
  }

  #draw() {
    const ratio = window.devicePixelRatio;
    const pixels = Math.round(this.canvas.getBoundingClientRect().width * ratio);
    if (!pixels) return;
    const grid = new Grid(this.state.size, pixels, ratio);
    const { dark } = this.state;
    const key = [grid.size, pixels, ratio, dark].join();
    if (this.#painted?.key !== key) {
      this.canvas.width = this.canvas.height = pixels;
      this.#painted = { key, wood: paintWood(grid, dark), sprites: paintSprites(grid) };
    }
    const pen = this.canvas.getContext("2d") as Pen;
    pen.lineCap = pen.lineJoin = "round";
    pen.drawImage(this.#painted.wood, 0, 0);
    this.#drawPosition(pen, grid, this.#painted.sprites);
    this.#drawOverlays(pen, grid, this.#painted.sprites);
  }

  #drawPosition = (pen: Pen, grid: Grid, sprites: Sprites): void => {
    const { heat, area, stones, offers, numbers, last, winningLine, ghosts } = this.state;
    drawArea(pen, grid, area);
    if (heat?.length === grid.size) drawHeat(pen, grid, heat);
    for (const stone of stones) drawStone(pen, grid, sprites, stone);
    for (const offer of offers) drawStone(pen, grid, sprites, offer, 0.6);
    // Two sets of numbers at once could not be told apart.
    const numbered = numbers && !ghosts.length;
    if (numbered) for (const stone of stones) drawNumber(pen, grid, stone);
    if (winningLine.length) drawWinningLine(pen, grid, winningLine, numbered);
    else if (last) drawLastMove(pen, grid, last, numbered);
  };

  #drawOverlays = (pen: Pen, grid: Grid, sprites: Sprites): void => {
    const { stones, numbers, ghosts, marks, turn } = this.state;
    const cursor = this.#cursor;
    const free = cursor && ![...stones, ...ghosts].some(({ point }) => point === cursor.point);
    if (free && turn && cursor.by !== "hold") {
      drawStone(pen, grid, sprites, { point: cursor.point, colour: turn }, 0.5);
    }
    const discs = ghosts.length ? [] : drawCandidates(pen, grid, this.state, this.#words);
    for (const ghost of ghosts) {
      drawStone(pen, grid, sprites, ghost, 0.72);
      drawNumber(pen, grid, ghost);
    }
    const numbered = (numbers && !ghosts.length ? stones : ghosts).filter((stone) => stone.number);
    const written = new Set([...discs, ...numbered.map(({ point }) => point)]);
    for (const outline of this.state.outlines) drawShape(pen, grid, outline);
    for (const mark of marks) drawMark(pen, grid, mark, written.has(mark.point));
    if (cursor && cursor.by !== "mouse") drawCursor(pen, grid, cursor.point);
  };
}
