// Saving: the whole record as a file, or the position on the board as a picture, text or link.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Requests } from "../../engine/client.ts";
import { lookUp, t } from "../../i18n/text.ts";
import { isReviewed } from "../../model/analyse/reviewing.ts";
import { content, facts, label, node, review, tree } from "../../model/analyse/study.ts";
import { inWords } from "../../model/analyse/verdicts.ts";
import { engine } from "../../model/engine.ts";
import { linkTo, positionParams } from "../../model/link.ts";
import { fail } from "../../model/notices.ts";
import { Button, Field } from "../../ui/controls.tsx";
import { download } from "../../ui/files.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { stateText } from "./navigation.tsx";

type Format = "sgf" | "psq" | "review" | "png" | "svg";

const PNG_SCALE = 2;
const BLOCKING = { blocking: true };

const send = async (params: Requests["files.write"]["params"]) =>
  (await engine.request("files.write", params, BLOCKING)).text;

function write(format: "sgf" | "psq" | "svg"): Promise<string> {
  if (format === "sgf") return send({ format, records: content().records });
  const { record, node: index } = tree.value.excerpt(
    format === "psq" ? tree.value.root.end() : node.value,
  ).params;
  const status = facts.value ? `${lookUp(`rule.${record.rule}`)} · ${stateText(facts.value)}` : "";
  return send({ format, records: [record], node: index, status });
}

async function withReview(): Promise<string> {
  const [{ records }, { game }] = [content(), label.value];
  if (!review.value) return write("sgf");
  const record = await engine.request(
    "review.annotate",
    { record: records[game], ...inWords(review.value) },
    BLOCKING,
  );
  return send({ format: "sgf", records: records.with(game, record) });
}

async function toPng(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`,
  });
  await image.decode();
  const [width, height] = [image.naturalWidth * PNG_SCALE, image.naturalHeight * PNG_SCALE];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG")))),
  );
}

async function save(format: Format) {
  const name = label.value.title.replace(/\.\w{1,4}$/, "").replace(/[\\/:*?"<>|]/g, "") || "gomoku";
  if (format === "review") download(`${name}-review.sgf`, await withReview());
  else
    download(
      `${name}.${format}`,
      format === "png" ? await toPng(await write("svg")) : await write(format),
    );
}

export function SaveSheet({ onClose }: { onClose: () => void }) {
  if (!facts.value) return null;
  const { position } = facts.value;
  const choose = (format: Format) => {
    onClose();
    save(format).catch(fail);
  };
  const files = (...formats: Format[]) => (
    <div class="button-grid">
      {formats.map((format) => (
        <Button
          key={format}
          id={`save-${format}`}
          label={t(`analyse.format.${format}`)}
          icon="download"
          onClick={() => choose(format)}
        />
      ))}
    </div>
  );
  const isSetUp = position.black || position.white || position.first !== "black";
  return (
    <Sheet title={t("analyse.save")} onClose={onClose}>
      <h3>{t("analyse.save_game")}</h3>
      {files("sgf", "psq")}
      {isReviewed.value && files("review")}
      <p class="muted">{t("analyse.save_help")}</p>
      <h3>{t("analyse.save_position")}</h3>
      {files("png", "svg")}
      <Copyable kind="link" value={linkTo({ ...positionParams(position), view: "analyse" })} />
      {isSetUp ? (
        <p class="muted">{t("analyse.no_move_string")}</p>
      ) : (
        <Copyable kind="moves" value={position.moves} />
      )}
    </Sheet>
  );
}

function Copyable({ kind, value }: { kind: "link" | "moves"; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const outcome = useSignal<"copied" | "copy_by_hand" | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      outcome.value = "copied";
    } catch {
      input.current?.focus();
      outcome.value = "copy_by_hand";
    }
  };
  return (
    <div class="copyable">
      <Field label={t(`analyse.format.${kind}`)}>
        <input
          ref={input}
          id={`save-${kind}`}
          type="text"
          readOnly
          value={value}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
      <Button id={`copy-${kind}`} label={t("analyse.copy")} onClick={copy} />
      <span role="status" class="muted">
        {outcome.value && t(`analyse.${outcome.value}`)}
      </span>
    </div>
  );
}
