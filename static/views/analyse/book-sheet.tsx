// The book's files and its comment on the position, and the sheet that edits one label.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Rule } from "../../engine/requests/book.js";
import { t } from "../../i18n/text.ts";
import { bookBytes, bookNews } from "../../model/analyse/book.ts";
import { importIntoBook } from "../../model/analyse/files.ts";
import {
  authorsMarks,
  bookWords,
  LONGEST_LABEL,
  labelling,
  setBookComment,
  setLabel,
} from "../../model/analyse/labels.ts";
import { tree } from "../../model/analyse/study.ts";
import { engine } from "../../model/engine.ts";
import { fail, notify } from "../../model/notices.ts";
import { fromBase64 } from "../../storage/base64.ts";
import { Button, Field } from "../../ui/controls.tsx";
import { FilePicker } from "../../ui/file-picker.tsx";
import { download } from "../../ui/files.ts";
import { Sheet } from "../../ui/sheet.tsx";

const FORMATS = ["book", "sgf", "lib"] as const;

async function save(format: (typeof FORMATS)[number]) {
  if (format === "book") return download("gomoku.book", new Blob([await bookBytes()]));
  const { rule, size } = tree.value.header;
  const file = await engine.request(
    "book.export",
    { format, rule: rule as Rule, size },
    { blocking: true },
  );
  download(`gomoku-${rule}.${format}`, new Blob([fromBase64(file.base64)]));
  if (file.left_out) notify(() => t("book.left_out", { count: file.left_out }));
}

export function BookSheet({ onClose }: { onClose: () => void }) {
  const count = useSignal<number | null>(null);
  useEffect(() => {
    engine
      .request("book.load", { changes: [] })
      .then(({ positions }) => (count.value = positions), fail);
  }, [bookNews.value]);
  const take = (file: File) => {
    onClose();
    importIntoBook(file);
  };
  return (
    <Sheet title={t("book.title")} onClose={onClose}>
      <p>
        {t("book.about")}{" "}
        <span id="book-count">
          {count.value !== null && t("book.count", { count: count.value })}
        </span>
      </p>
      {bookWords.value && (
        <Field label={t("book.comment")}>
          <textarea
            id="book-comment"
            rows={2}
            defaultValue={bookWords.value.comment}
            onInput={(event) => setBookComment(event.currentTarget.value)}
          />
        </Field>
      )}
      <FilePicker id="book-file" label={t("book.import")} onFile={take} />
      <p class="muted">{t("book.import_help")}</p>
      <div class="button-grid">
        {FORMATS.map((format) => (
          <Button
            key={format}
            id={`book-${format}`}
            label={t(`book.format.${format}`)}
            icon="download"
            onClick={() => save(format).catch(fail)}
          />
        ))}
      </div>
      <p class="muted">{t("book.export_help")}</p>
    </Sheet>
  );
}

export function LabelSheet({ point, onClose }: { point: string; onClose: () => void }) {
  const text = useSignal(
    authorsMarks.peek().find((mark) => mark.point === point && mark.text)?.text ?? "",
  );
  const isTyping = useSignal(false);
  const done = () => {
    setLabel(point, text.value);
    labelling.value = null;
  };
  return (
    <Sheet title={t("book.label_of", { move: point })} onClose={onClose}>
      <input
        id="label-text"
        type="text"
        autofocus
        maxLength={LONGEST_LABEL}
        aria-label={t("book.label_of", { move: point })}
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
        onKeyUp={(event) => event.key === "Enter" && isTyping.value && done()}
        // Enter may also have opened this sheet, or may end a word of an input method.
        onKeyDown={(event) => (isTyping.value = !event.isComposing && !event.repeat)}
      />
      <p class="muted">{t("book.label_help")}</p>
      <Button id="label-done" label={t("analyse.done")} primary onClick={done} />
    </Sheet>
  );
}
