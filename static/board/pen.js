// Small drawing strokes that the layers of the board share.

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {number} pixels */
export function squarePen(pixels) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = pixels;
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/** @type {(pen: Pen, x: number, y: number, radius: number) => void} */
export const circle = (pen, x, y, radius) => {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
};

/** @type {(pen: Pen, style: string | CanvasGradient) => void} */
export const fill = (pen, style) => {
  pen.fillStyle = style;
  pen.fill();
};

/** @type {(pen: Pen, colour: string, width: number) => void} */
export const stroke = (pen, colour, width) => {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
};

/**
 * Write centred text, squeezed if it is wider than `width`.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {{height: number, colour: string, width?: number, weight?: number}} style
 */
export function write(pen, text, x, y, { height, colour, width, weight = 600 }) {
  pen.font = `${weight} ${height}px system-ui, sans-serif`;
  pen.fillStyle = colour;
  pen.textAlign = "center";
  // Digits are about 0.72 em tall; "middle" centres them differently in each browser.
  pen.fillText(text, x, y + height * 0.36, width);
}
