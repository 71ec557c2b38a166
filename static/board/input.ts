// Mouse, touch and keyboard on the canvas, turned into "points at" and "chooses".

import { pointAt } from "./grid.ts";
import { pointName, pointOf } from "./position.ts";

export type Cursor = { point: string; by: "mouse" | "touch" | "keyboard" | "hold" } | null;

export type Target = {
  size: () => number;
  cursor: () => Cursor;
  /** where the keyboard cursor first appears */
  start: () => string;
  point: (cursor: Cursor) => void;
  choose: (point: string) => void;
  confirmTouch: boolean;
};

const LONG_PRESS_MS = 450;
const DOUBLE_CLICK_MS = 1000;

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

export const listenToPointer = (canvas: HTMLCanvasElement, target: Target): void => {
  let touching = false;
  let held = false;
  let timer = 0;
  let lastClick = Number.NEGATIVE_INFINITY;

  const under = ({ clientX, clientY }: MouseEvent) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return pointAt((clientX - left) / width, (clientY - top) / height, target.size());
  };

  canvas.addEventListener("pointerdown", (event) => {
    touching = event.pointerType !== "mouse";
    held = false;
    clearTimeout(timer);
    const point = under(event);
    if (!touching || !point) return;
    timer = window.setTimeout(() => {
      held = true;
      target.point({ point, by: "hold" });
    }, LONG_PRESS_MS);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    const point = under(event);
    target.point(point ? { point, by: "mouse" } : null);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(type, () => {
      clearTimeout(timer);
      if (held) target.point(null);
    });
  }
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") target.point(null);
  });
  canvas.addEventListener("contextmenu", (event) => {
    if (touching) event.preventDefault();
  });
  // A click takes no focus, which leaves the arrow keys to the view around the board.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  canvas.addEventListener("click", (event) => {
    // The second half of a double click on a button that has closed its sheet over the board.
    const stray = event.detail === 2 && event.timeStamp - lastClick > DOUBLE_CLICK_MS;
    if (stray) return;
    lastClick = event.timeStamp;
    if (held) return;
    const point = under(event);
    if (!point) {
      target.point(null);
    } else if (touching && target.confirmTouch && target.cursor()?.point !== point) {
      target.point({ point, by: "touch" });
    } else {
      if (touching) target.point(null);
      target.choose(point);
    }
  });
};

export const listenToKeyboard = (canvas: HTMLCanvasElement, target: Target): void => {
  const current = () => target.cursor()?.point ?? target.start();

  canvas.addEventListener("focus", () => target.point({ point: target.start(), by: "keyboard" }));
  canvas.addEventListener("blur", () => {
    if (target.cursor()?.by === "keyboard") target.point(null);
  });
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (!event.repeat) target.choose(current());
    } else if (event.key in STEPS) {
      event.preventDefault();
      const size = target.size();
      const [x, y] = pointOf(current(), size).map((value, axis) =>
        Math.min(size - 1, Math.max(0, value + STEPS[event.key][axis])),
      );
      target.point({ point: pointName(x, y, size), by: "keyboard" });
    }
  });
};
