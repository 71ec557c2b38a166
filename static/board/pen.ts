// Small drawing strokes that the layers of the board share.

export type Pen = CanvasRenderingContext2D;

export function squarePen(pixels: number) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = pixels;
  return canvas.getContext("2d") as Pen;
}

export const circle = (pen: Pen, x: number, y: number, radius: number): void => {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
};

export const fill = (pen: Pen, style: string | CanvasGradient): void => {
  pen.fillStyle = style;
  pen.fill();
};

export const stroke = (pen: Pen, colour: string, width: number): void => {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
};

/** Write centred text, squeezed if it is wider than `width`. */
export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  {
    height,
    colour,
    width,
    weight = 600,
  }: { height: number; colour: string; width?: number; weight?: number },
) {
  pen.font = `${weight} ${height}px system-ui, sans-serif`;
  pen.fillStyle = colour;
  pen.textAlign = "center";
  // Digits are about 0.72 em tall; "middle" centres them differently in each browser.
  pen.fillText(text, x, y + height * 0.36, width);
}
