import { t } from "../i18n/text.ts";
import { type Notice, notices, question, spoken } from "../model/notices.ts";
import { Button } from "../ui/controls.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { StorageNotice } from "./backups.tsx";

export const Notices = () => (
  <>
    <NoticeList />
    <Speech />
    <Question />
  </>
);

const NoticeList = () => (
  <div id="notices" role="status" aria-atomic="false">
    <StorageNotice />
    {notices.value.map((notice) => (
      <NoticeCard key={notice.id} notice={notice} />
    ))}
  </div>
);

function NoticeCard({ notice: { words, action, progress, close } }: { notice: Notice }) {
  const act = () => {
    close();
    action?.run();
  };
  return (
    <div class="notice">
      <span>{words()}</span>
      {progress && <progress aria-label={words()} value={String(progress.value)} />}
      {action && <Button id={action.id} label={action.label()} onClick={act} />}
      <Button label={t("common.close")} icon="close" iconOnly onClick={close} />
    </div>
  );
}

const Speech = () => (
  <div id="speech" class="visually-hidden" role="log">
    {spoken.value.map(({ id, text }) => (
      <p key={id}>{text}</p>
    ))}
  </div>
);

function Question() {
  if (!question.value) return null;
  const { title, text, yes, answer } = question.value;
  return (
    <Sheet id="question" title={title()} onClose={() => answer(false)}>
      {text && <p>{text()}</p>}
      <div class="answers">
        <Button id="answer-no" label={t("common.cancel")} autofocus onClick={() => answer(false)} />
        <Button id="answer-yes" label={yes()} primary onClick={() => answer(true)} />
      </div>
    </Sheet>
  );
}
