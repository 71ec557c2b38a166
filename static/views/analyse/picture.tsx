// A picture's pixels, and the sheet in which the corners of its board are dragged into place.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/text.ts";
import { picture, readPicture } from "../../model/analyse/picture.ts";
import { fail } from "../../model/notices.ts";
import { Button } from "../../ui/controls.tsx";
import { Sheet } from "../../ui/sheet.tsx";

/** As the engine takes it: a larger picture is scaled down, and black and white both show on grey. */
const [LONGEST_SIDE, BEHIND] = [1600, "#c8c8c8"];
const FIRST_CORNERS = [
  [0.15, 0.15],
  [0.85, 0.15],
  [0.85, 0.85],
  [0.15, 0.85],
];
const NUDGES: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export async function openPicture(file: File) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return fail({ code: "bad_picture" });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) return fail({ code: "bad_picture" });
  Object.assign(pen, { fillStyle: BEHIND, imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  await readPicture(pen.getImageData(0, 0, width, height));
}

export function Pixels({ pixels }: { pixels: ImageData }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(pixels, 0, 0), [pixels]);
  return (
    <canvas
      ref={canvas}
      class="pixels"
      width={pixels.width}
      height={pixels.height}
      role="img"
      aria-label={t("picture.label")}
    />
  );
}

export function CornersSheet({ onClose }: { onClose: () => void }) {
  const { pixels, corners: found } = picture.value as NonNullable<typeof picture.value>;
  const { width, height } = pixels;
  /** As shares of the picture. */
  const corners = useSignal(found?.map(([x, y]) => [x / width, y / height]) ?? FIRST_CORNERS);
  const frame = useRef<HTMLDivElement>(null);
  const move = (which: number, to: number[]) => {
    corners.value = corners.value.with(
      which,
      to.map((share) => Math.min(1, Math.max(0, share))),
    );
  };
  const drag = (which: number, { clientX, clientY, currentTarget, pointerId }: PointerEvent) => {
    const box = frame.current?.getBoundingClientRect();
    if (box && (currentTarget as Element).hasPointerCapture(pointerId))
      move(which, [(clientX - box.left) / box.width, (clientY - box.top) / box.height]);
  };
  const nudge = (which: number, event: KeyboardEvent) => {
    if (!Object.hasOwn(NUDGES, event.key)) return;
    event.preventDefault();
    move(
      which,
      corners.value[which].map((share, axis) => share + NUDGES[event.key][axis] / 100),
    );
  };
  const read = () => {
    onClose();
    readPicture(
      pixels,
      corners.value.map(([x, y]) => [x * width, y * height]),
    );
  };
  return (
    <Sheet title={t("picture.corners")} onClose={onClose}>
      <p class="muted">{t("picture.corners_help")}</p>
      <div ref={frame} class="corners" style={{ maxWidth: `${(60 * width) / height}dvh` }}>
        <Pixels pixels={pixels} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={corners.value.join(" ")} />
        </svg>
        {corners.value.map(([x, y], which) => (
          <button
            type="button"
            aria-label={t("picture.corner", { number: which + 1 })}
            style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => drag(which, event)}
            onKeyDown={(event) => nudge(which, event)}
          />
        ))}
      </div>
      <Button id="corners-done" label={t("picture.read")} primary onClick={read} />
    </Sheet>
  );
}
