// Opening records: by picker, drop or paste, and from the studies kept in this browser.

import { useSignal } from "@preact/signals";
import { emptyPosition } from "../../board/position.ts";
import { ENCODINGS } from "../../engine/options.ts";
import { language, lookUp, t } from "../../i18n/text.ts";
import { openPlay } from "../../model/analyse/arriving.ts";
import {
  type Assumed,
  lastFile,
  openings,
  openSource,
  refusedText,
} from "../../model/analyse/files.ts";
import { discard, isBlank, nameOf, shelf } from "../../model/analyse/shelf.ts";
import { label, open, resume } from "../../model/analyse/study.ts";
import { playPosition } from "../../model/current-game.ts";
import { currentView } from "../../model/navigation.ts";
import { announce } from "../../model/notices.ts";
import type { Label } from "../../storage/study.ts";
import { Button, Field, Fold, Select } from "../../ui/controls.tsx";
import { FilePicker } from "../../ui/file-picker.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { openPicture } from "./picture.tsx";
import { RuleAndSize } from "./setup.tsx";
import { closeSheets } from "./sheets.tsx";

const PAGE = 30;

const isPicture = (source: File | string): source is File =>
  typeof source !== "string" && /^image\/(?!svg)/.test(source.type);

const openAny = (source: File | string, assumed?: Assumed) =>
  isPicture(source) ? openPicture(source) : openSource(source, assumed);

/** Take files and text that are dropped or pasted anywhere on the page. */
export function acceptTransfers() {
  const isShown = () => currentView.value === "analyse";
  const take = (event: Event, data: DataTransfer | null) => {
    const isTyping = event.target instanceof Element && event.target.closest("textarea, input");
    const source = data?.files[0] ?? (isTyping ? "" : data?.getData("text/plain"));
    if (!isShown() || !source) return;
    event.preventDefault();
    closeSheets();
    openAny(source);
  };
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => isShown() && event.preventDefault());
}

export function OpenSheet({ onClose }: { onClose: () => void }) {
  const { size, rule } = playPosition.peek();
  const assumed = useSignal<Assumed>({ size, rule, encoding: "" });
  const assume = (changes: Partial<Assumed>) => {
    assumed.value = { ...assumed.value, ...changes };
  };
  const text = useSignal(refusedText.peek());
  const then = (action: () => unknown) => {
    onClose();
    openings.value++;
    action();
  };
  const file = lastFile.value;
  return (
    <Sheet title={t("analyse.open")} onClose={onClose}>
      <FilePicker
        id="open-file"
        label={t("analyse.choose_file")}
        primary
        onFile={(chosen) => then(() => openAny(chosen, assumed.value))}
      />
      <p class="muted">{t("analyse.open_help")}</p>
      <Field label={t("analyse.paste")}>
        <textarea
          id="open-text"
          rows={3}
          placeholder="h8 i9 h9"
          spellcheck={false}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </Field>
      <RuleAndSize
        {...assumed.value}
        onRule={(next) => assume({ rule: next })}
        onSize={(next) => assume({ size: next })}
      />
      <div class="button-grid">
        <Button
          id="open-pasted"
          label={t("analyse.open_text")}
          onClick={() => then(() => openSource(text.value, assumed.value))}
        />
        <Button id="open-play" label={t("analyse.open_play")} onClick={() => then(openPlay)} />
        <Button
          id="open-blank"
          label={t("analyse.open_blank")}
          onClick={() =>
            then(() => open({ position: emptyPosition(assumed.value.size, assumed.value.rule) }))
          }
        />
      </div>
      <Fold id="open-garbled" label={t("analyse.garbled")}>
        <Field label={t("analyse.encoding")}>
          <Select<string>
            id="open-encoding"
            options={[
              ["", t("settings.auto")],
              ...ENCODINGS.map((name) => [name, t(`encoding.${name}`)] as const),
            ]}
            value={assumed.value.encoding ?? ""}
            onChange={(encoding) => assume({ encoding })}
          />
        </Field>
        {file && (
          <Button
            id="open-again"
            label={t("analyse.read_again")}
            onClick={() => then(() => openSource(file, assumed.value))}
          />
        )}
      </Fold>
      <Kept onOpen={(kept) => then(() => resume(kept))} />
    </Sheet>
  );
}

function Kept({ onOpen }: { onOpen: (kept: Label) => void }) {
  const count = useSignal(PAGE);
  /** Those deleted in this sheet keep their rows, as a way back. */
  const deleted = useSignal<{ kept: Label; undo: () => void }[]>([]);
  const stored = shelf.value.filter((each) => !isBlank(each));
  const gone = deleted.value.filter(({ kept }) => !stored.some(({ id }) => id === kept.id));
  const rows = [...stored.slice(0, count.value).map((kept) => ({ kept, undo: null })), ...gone];
  if (!rows.length) return null;
  const forget = async (kept: Label) => {
    const undo = await discard(kept);
    deleted.value = [...deleted.value.filter((each) => each.kept.id !== kept.id), { kept, undo }];
    announce(t("analyse.deleted"));
  };
  return (
    <>
      <h3>{t("analyse.kept")}</h3>
      <ul id="kept" class="kept">
        {rows
          .sort((a, b) => b.kept.time - a.kept.time)
          .map(({ kept, undo }) => (
            <li key={kept.id}>
              {undo ? (
                <span class="muted">{t("analyse.deleted")}</span>
              ) : (
                <KeptStudy kept={kept} onOpen={onOpen} />
              )}
              {undo ? (
                <Button label={t("analyse.undo")} onClick={undo} />
              ) : (
                <Button
                  label={t("analyse.forget")}
                  icon="trash"
                  iconOnly
                  disabled={kept.id === label.value.id}
                  onClick={() => forget(kept)}
                />
              )}
            </li>
          ))}
      </ul>
      {stored.length > count.value && (
        <Button label={t("analyse.more")} onClick={() => (count.value += PAGE)} />
      )}
    </>
  );
}

function KeptStudy({ kept, onOpen }: { kept: Label; onOpen: (kept: Label) => void }) {
  const when = new Date(kept.time).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [
    t("analyse.move_count", { count: kept.moves }),
    lookUp(`rule.${kept.position.rule}`),
    when,
  ];
  return (
    <button type="button" class="button quiet" onClick={() => onOpen(kept)}>
      {nameOf(kept)}
      <span class="muted">{facts.join(" · ")}</span>
    </button>
  );
}
