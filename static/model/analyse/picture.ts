// A position from a picture. It opens in Set up, to be checked.

import { signal } from "@preact/signals";
import { errorText, t } from "../../i18n/text.ts";
import { toBase64 } from "../../storage/base64.ts";
import { playPosition } from "../current-game.ts";
import { engine, thinking } from "../engine.ts";
import { isAborted, notify } from "../notices.ts";
import type { Colour } from "../types.ts";
import { openings } from "./files.ts";
import { enterSetup } from "./setup.ts";

export type Corners = number[][];

/** The last picture, and where its board was found. */
export const picture = signal<{ pixels: ImageData; corners: Corners | null } | null>(null);
export const isMarkingCorners = signal(false);
let closeNotice = () => {};

/** `corners` say roughly where the board is, as x and y. */
export async function readPicture(pixels: ImageData, corners?: Corners) {
  const { width, height, data } = pixels;
  const done = thinking();
  openings.value++;
  picture.value = { pixels, corners: corners ?? null };
  closeNotice();
  closeNotice = notify(() => t("picture.reading"), { sticky: true });
  try {
    const seen = await engine.request(
      "pictures.read",
      { width, height, base64: toBase64(data), corners },
      { blocking: true },
    );
    const stonesOf = (colour: Colour) => seen[colour].map((point) => ({ point, colour }));
    const { size, first, doubtful } = seen;
    closeNotice();
    picture.value = { pixels, corners: seen.corners };
    enterSetup({
      fromPicture: true,
      size,
      first,
      doubtful,
      rule: playPosition.value.rule,
      stones: [...stonesOf("black"), ...stonesOf("white")],
    });
  } catch (error) {
    const action = {
      label: () => t("picture.corners"),
      run: () => (isMarkingCorners.value = true),
      id: "mark-corners",
    };
    closeNotice();
    if (!isAborted(error)) closeNotice = notify(() => errorText(error), { sticky: true, action });
  } finally {
    done();
  }
}
