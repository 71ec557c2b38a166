// Saving and restoring a backup, and the notice that stays while something is not stored.

import { useSignal } from "@preact/signals";
import { t, type Words } from "../i18n/text.ts";
import { loadFailed } from "../model/notices.ts";
import { store } from "../storage/storage.ts";
import { Button } from "../ui/controls.tsx";
import { FilePicker } from "../ui/file-picker.tsx";
import { download } from "../ui/files.ts";

const MOST_NAMES = 12;
const backups = () => import("../storage/backup.ts");

async function save() {
  const today = new Date().toLocaleDateString("sv"); // which writes 2030-12-31
  download(`gomoku-backup-${today}.json`, await (await backups()).writeBackup(store.entries));
}

async function restore(file: File): Promise<Words[]> {
  const { restoreBackup, MAX_BYTES } = await backups();
  const outcome = await restoreBackup(store.entries, file);
  if (typeof outcome === "string")
    return [() => t(`backup.${outcome}`, { name: file.name, megabytes: MAX_BYTES / 1e6 })];
  const { added, same, differs, skipped, saved } = outcome;
  const names = skipped.slice(0, MOST_NAMES).join(", ") + (skipped.length > MOST_NAMES ? "…" : "");
  const lines: [unknown, Words][] = [
    [true, () => t("backup.added", { count: added })],
    [same, () => t("backup.same", { count: same })],
    [differs.length, () => t("backup.differs", { count: differs.length })],
    [skipped.length, () => t("backup.skipped", { names })],
    [!saved, () => t("backup.no_room")],
  ];
  return lines.filter(([applies]) => applies).map(([, words]) => words);
}

export function BackupControls() {
  const outcome = useSignal<Words[]>([]);
  const take = (file: File) => restore(file).then((lines) => (outcome.value = lines), loadFailed);
  return (
    <fieldset class="field">
      <legend>{t("backup.title")}</legend>
      <p class="muted">{t("backup.about")}</p>
      <div class="row">
        <Button
          id="backup-save"
          label={t("backup.save")}
          icon="download"
          onClick={() => save().catch(loadFailed)}
        />
        <FilePicker id="backup-file" label={t("backup.restore")} onFile={take} />
      </div>
      <div id="restored" role="status">
        {outcome.value.map((words) => (
          <p>{words()}</p>
        ))}
      </div>
    </fieldset>
  );
}

export function StorageNotice() {
  const failure = store.entries.failure.value;
  if (!failure) return null;
  return (
    <div id="storage-failure" class="notice">
      <span>{t(`storage.${failure}`)}</span>
      <Button label={t("backup.save")} onClick={() => save().catch(loadFailed)} />
    </div>
  );
}
