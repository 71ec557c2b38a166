import { pointName, pointOf } from "./position.ts";

/** Where the points lie on a square canvas, in device pixels. The margin is one cell all round. */
export class Grid {
  size: number;
  pixels: number;
  ratio: number;
  cell: number;
  radius: number;
  lineWidth: number;

  /**
   * @param size points along a side
   * @param pixels width of the canvas
   * @param ratio device pixels in a CSS pixel
   */
  constructor(size: number, pixels: number, ratio: number) {
    this.size = size;
    this.pixels = pixels;
    this.ratio = ratio;
    this.cell = pixels / (size + 1);
    this.radius = this.cell * 0.47;
    this.lineWidth = Math.max(1, Math.round(this.cell / 48));
  }

  /** The middle of a grid line, placed so that the line covers whole pixels. */
  offset(index: number) {
    return Math.round((index + 1) * this.cell - this.lineWidth / 2) + this.lineWidth / 2;
  }

  centre(name: string): [number, number] {
    const [x, y] = pointOf(name, this.size);
    return [this.offset(x), this.offset(y)];
  }
}

/** The point nearest to a place given in fractions of the canvas, or null in the margin. */
export function pointAt(left: number, top: number, size: number) {
  const [x, y] = [left, top].map((fraction) => Math.round(fraction * (size + 1)) - 1);
  return Math.min(x, y) >= 0 && Math.max(x, y) < size ? pointName(x, y, size) : null;
}
