// A database of games. It stays with the engine, which lists and filters it a page at a time.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Row } from "../../engine/requests/files.js";
import { errorText, t } from "../../i18n/text.ts";
import { database, pickGame } from "../../model/analyse/files.ts";
import { engine } from "../../model/engine.ts";
import { Button, Field } from "../../ui/controls.tsx";
import { Sheet } from "../../ui/sheet.tsx";

const PAGE = 50;
const TYPING_MS = 250;

export function CatalogueSheet({ onClose }: { onClose: () => void }) {
  const open = database.value as NonNullable<typeof database.value>;
  const { id, words = "" } = open;
  const offset = useSignal(0);
  const found = useSignal<{ words: string; games: Row[]; total: number; error?: unknown } | null>(
    null,
  );
  useEffect(() => {
    const work = new AbortController();
    const params = { catalogue: id, words, offset: offset.value, limit: PAGE };
    const find = () =>
      engine.request("files.find", params, work).then(
        ({ games, total }) => {
          found.value = {
            words,
            total,
            games: [...(found.value?.games.slice(0, params.offset) ?? []), ...games],
          };
        },
        (error) => {
          if (!work.signal.aborted) found.value = { words, games: [], total: 0, error };
        },
      );
    const timer = setTimeout(find, found.value && found.value.words !== words ? TYPING_MS : 0);
    return () => {
      clearTimeout(timer);
      work.abort();
    };
  }, [words, offset.value]);
  const { games = [], total = 0, error } = found.value ?? {};
  const count = error
    ? errorText(error)
    : t("analyse.games_found", { found: total, count: open.games });
  const type = (next: string) => {
    offset.value = 0;
    database.value = { ...open, words: next };
  };
  const pick = (number: number) => {
    onClose();
    pickGame(id, number);
  };
  return (
    <Sheet title={t("analyse.catalogue")} onClose={onClose}>
      <Field label={t("analyse.find_games")}>
        <input
          id="catalogue-words"
          type="text"
          value={words}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </Field>
      <p class="muted">{t("analyse.find_games_help")}</p>
      <p id="catalogue-count" class="muted" role="status">
        {found.value?.words === words ? count : t("analyse.searching")}
      </p>
      <ul id="catalogue" class="kept">
        {games.map(({ number, black, white, result, event, date, rule, opening, moves }) => (
          <li key={number}>
            <button type="button" class="button quiet" onClick={() => pick(number)}>
              {`${number}. ${black} – ${white}`}
              <span class="muted">
                {[result, event, date, rule, opening, t("analyse.move_count", { count: moves })]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {games.length < total && (
        <Button
          id="catalogue-more"
          label={t("analyse.more")}
          onClick={() => (offset.value = games.length)}
        />
      )}
    </Sheet>
  );
}
