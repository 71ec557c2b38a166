// The record: its files, its moves, and the notes on the current one.

import type { Standing } from "../../engine/requests/tree.js";
import { lookUp, t } from "../../i18n/text.ts";
import { database, isBrowsing } from "../../model/analyse/files.ts";
import { bookWords } from "../../model/analyse/labels.ts";
import { enterSetup } from "../../model/analyse/setup.ts";
import {
  annotate,
  chooseGame,
  edits,
  facts,
  go,
  label,
  node,
  notebook,
  promote,
  records,
  remove,
  setStanding,
  tree,
} from "../../model/analyse/study.ts";
import { titleOf } from "../../model/analyse/tree.ts";
import { openingName } from "../../model/format.ts";
import { open } from "../../model/navigation.ts";
import { notify } from "../../model/notices.ts";
import { Button, Select } from "../../ui/controls.tsx";
import { MoveList } from "./move-list.tsx";
import { sheet } from "./sheets.tsx";

const STANDINGS = [
  "black_wins",
  "black_better",
  "even",
  "unclear",
  "white_better",
  "white_wins",
] as const;
const MOST_NOTES = 8;

async function removeMove() {
  const run = await remove();
  if (run) notify(() => t("analyse.deleted"), { action: { label: () => t("analyse.undo"), run } });
}

export function Record() {
  const [shown, at] = [facts.value, node.value, edits.value];
  return (
    <div class="side record">
      <div class="button-grid">
        <Button
          id="analyse-open"
          label={t("analyse.open")}
          icon="upload"
          onClick={() => (sheet.value = "open")}
        />
        <Button
          id="analyse-save"
          label={t("analyse.save")}
          icon="download"
          disabled={!shown}
          onClick={() => (sheet.value = "save")}
        />
        <Button
          id="analyse-setup"
          label={t("analyse.setup")}
          disabled={!shown}
          onClick={() => enterSetup()}
        />
      </div>
      {shown && (
        <div class="card stack">
          <Title />
          <MoveList />
          <Notes />
          <div class="button-grid">
            <Button
              id="promote"
              label={t("analyse.promote")}
              disabled={at.route().every((choice) => choice === 0)}
              onClick={promote}
            />
            <Button
              id="delete-move"
              label={t("analyse.delete")}
              icon="trash"
              iconOnly
              disabled={!at.parent}
              onClick={removeMove}
            />
          </div>
          <Button
            id="play-on"
            label={t("analyse.play_on")}
            icon="play"
            disabled={shown.over}
            onClick={() => open("play", { position: shown.position })}
          />
        </div>
      )}
    </div>
  );
}

function Title() {
  const [{ header, root }, { title, game, copy }, named] = [
    tree.value,
    label.value,
    facts.value?.opening,
  ];
  const isFile = records.value.length > 1;
  const parts = [
    !isFile && title,
    copy && t(`analyse.copy_kind.${copy}`),
    named && openingName(named),
    lookUp(`rule.${header.rule}`),
    lookUp(`opening_rule.${root.data.properties?.OR?.[0]}`),
    `${header.size}×${header.size}`,
  ];
  return (
    <>
      {database.value && (
        <Button
          id="analyse-catalogue"
          label={t("analyse.catalogue")}
          icon="search"
          onClick={() => (isBrowsing.value = true)}
        />
      )}
      {isFile && <Games game={game} />}
      <p id="analyse-title" class="muted">
        {parts.filter(Boolean).join(" · ")}
      </p>
    </>
  );
}

const Games = ({ game }: { game: number }) => (
  <Select
    id="analyse-game"
    label={t("analyse.game")}
    options={records.value.map((record, i) => [i, `${i + 1}. ${titleOf(record)}`])}
    value={game}
    onChange={chooseGame}
  />
);

/** The comment and the verdict on this position, and what was noted of it elsewhere. */
function Notes() {
  const [shown, at] = [facts.value, node.value, edits.value];
  if (!shown) return null;
  // Every record starts from the empty board, and a note there is about the game.
  const notes = shown.stones.length
    ? notebook.value.find(at, shown, label.value.id).slice(0, MOST_NOTES)
    : [];
  const said = [at.data.comment?.trim(), ...notes.map(({ comment }) => comment)];
  const fromBook = bookWords.value?.comment;
  const hasBookNote = fromBook && !said.includes(fromBook);
  return (
    <div class="stack">
      {(notes.length > 0 || hasBookNote) && (
        <ul id="analyse-notes" class="known-notes">
          {hasBookNote && (
            <li>
              <span>{t("book.comment")}</span>
              <p>{fromBook}</p>
            </li>
          )}
          {notes.map(({ comment, standing, layout, title, node: there }) => {
            const how = t(layout === shown.layout ? "analyse.note_same" : "analyse.note_turned");
            return (
              <li>
                {there ? (
                  <button type="button" onClick={() => go(() => there)}>
                    {how}
                  </button>
                ) : (
                  <span>{`${how} · ${title || t("analyse.note_elsewhere")}`}</span>
                )}
                <p>
                  {standing && <b>{t(`analyse.standing.${standing}`)} </b>}
                  {comment}
                </p>
              </li>
            );
          })}
        </ul>
      )}
      <textarea
        id="analyse-comment"
        rows={2}
        aria-label={t("analyse.comment")}
        placeholder={t("analyse.comment")}
        value={at.data.comment ?? ""}
        onInput={(event) => annotate({ comment: event.currentTarget.value })}
      />
      <Select<Standing | "">
        id="analyse-standing"
        label={t("analyse.your_verdict")}
        options={[
          ["", t("analyse.standing.none")],
          ...STANDINGS.map((each) => [each, t(`analyse.standing.${each}`)] as const),
        ]}
        value={shown.standing ?? ""}
        onChange={(standing) => setStanding(standing || null)}
      />
    </div>
  );
}
