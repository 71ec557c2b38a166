// The saved games, to search, reopen, delete and export. Every row is drawn from the store.

import { useComputed, useSignal } from "@preact/signals";
import { LEVELS, NAMED_OPENINGS, OPENING_RULES, RULES } from "../engine/options.ts";
import { language, loadTexts, lookUp, t } from "../i18n/text.ts";
import { engine } from "../model/engine.ts";
import { openingName } from "../model/format.ts";
import { algorithmName, entryOf, playerName, resultText, ruleName } from "../model/game-words.ts";
import { open } from "../model/navigation.ts";
import { fail } from "../model/notices.ts";
import { deleteGame } from "../model/play/opening.ts";
import { deedsOf, type Game, games, isPoint, opponentOf } from "../storage/games.ts";
import { namedOpening, type Query, searchGames } from "../storage/search.ts";
import { Button, Field, Fold, type Option, Select, StoneIcon } from "../ui/controls.tsx";
import { download, loadStyles } from "../ui/files.ts";
import { Sheet } from "../ui/sheet.tsx";

const PAGE = 50;
/** These say how a game was started or stored, not that a move in it was helped. */
const NO_HELP = ["unknown", "position"];
const OUTCOMES = ["win", "loss", "draw", "black", "white", "unfinished"] as const;
const COLOURS = ["black", "white"] as const;

export const load = () => Promise.all([loadTexts("games"), loadStyles("styles/games.css")]);

const namedText = (code?: string) => code && openingName({ code });
const wordsOf = (game: Game) =>
  [
    playerName(game, 0),
    playerName(game, 1),
    resultText(game),
    ruleName(game),
    namedText(namedOpening(game)),
  ].join(" ");

async function exportGames(some: Game[]) {
  const params = { games: some.map(entryOf) };
  download(
    "gomoku-games.sgf",
    (await engine.request("match.export", params, { blocking: true })).sgf,
  );
}

export default function GamesSheet({ onClose }: { onClose: () => void }) {
  const query = useSignal<Query>({});
  const shown = useSignal(PAGE);
  /** Those deleted in this sheet keep their rows, as a way back. */
  const deleted = useSignal<Game[]>([]);
  const found = useComputed(() => searchGames(games.all.value, query.value, wordsOf)).value;
  const gone = deleted.value.filter(({ id }) => !games.get(id));
  const rows = [...found.slice(0, shown.value), ...gone].sort((a, b) => b.saved - a.saved);
  const isFiltered = Object.values(query.value).some(Boolean);
  const remove = (id: string) => {
    const game = deleteGame(id);
    if (game) deleted.value = [...deleted.value.filter((each) => each.id !== id), game];
  };
  const reopen = (id: string) => {
    onClose();
    open("play", { game: id });
  };
  return (
    <Sheet title={t("games.title")} onClose={onClose}>
      {(found.length > 0 || isFiltered) && (
        <Filters
          query={query.value}
          onChange={(changes) => (query.value = { ...query.value, ...changes })}
        />
      )}
      <p id="games-count" class="muted" role="status">
        {found.length || isFiltered ? t("games.found", { count: found.length }) : t("games.none")}
      </p>
      <ul class="saved-games">
        {rows.map((game) => (
          <li key={game.id}>
            {gone.includes(game) ? (
              <Button label={t("games.restore")} icon="undo" onClick={() => games.restore(game)} />
            ) : (
              <>
                <Row game={game} onOpen={() => reopen(game.id)} />
                <Button
                  label={t("games.delete")}
                  icon="trash"
                  iconOnly
                  onClick={() => remove(game.id)}
                />
              </>
            )}
          </li>
        ))}
        {found.length > shown.value && (
          <li>
            <Button id="games-more" label={t("games.more")} onClick={() => (shown.value += PAGE)} />
          </li>
        )}
      </ul>
      {found.length > 0 && (
        <Button
          id="export"
          label={t(isFiltered ? "games.export_found" : "games.export")}
          icon="download"
          onClick={() => exportGames(found).catch(fail)}
        />
      )}
    </Sheet>
  );
}

function Row({ game, onOpen }: { game: Game; onOpen: () => void }) {
  const facts = [
    ruleName(game),
    namedText(namedOpening(game)),
    t("games.moves", { count: deedsOf(game).filter(isPoint).length }),
    new Date(game.saved).toLocaleString(language.value, {
      dateStyle: "medium",
      timeStyle: "short",
    }),
    game.rated && t("play.rated"),
    game.help.some((kind) => !NO_HELP.includes(kind)) && t("games.helped"),
  ];
  return (
    <button type="button" class="saved-game" onClick={onOpen}>
      <b>{resultText(game)}</b>
      <span class="row">
        {COLOURS.map((colour) => (
          <span key={colour}>
            <StoneIcon colour={colour} /> {playerName(game, game.colours.indexOf(colour))}
          </span>
        ))}
      </span>
      <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
    </button>
  );
}

function Filters({ query, onChange }: { query: Query; onChange: (changes: Query) => void }) {
  const met = useComputed(() => new Set(games.all.value.map(opponentOf))).value;
  const opponents = [
    ...LEVELS.filter((level) => met.has(level)),
    ...[...met].filter((each) => !each.startsWith("level-")),
  ];
  const choice = (name: "opponent" | "outcome" | "rule" | "opening", options: Option<string>[]) => (
    <Field label={t(`games.filter.${name}`)}>
      <Select
        id={`games-${name}`}
        options={[["", t("games.any")], ...options]}
        value={query[name] ?? ""}
        onChange={(value) => onChange({ [name]: value })}
      />
    </Field>
  );
  const day = (name: "from" | "to", time: string) => (
    <Field label={t(`games.filter.${name}`)}>
      <input
        id={`games-${name}`}
        type="date"
        onChange={({ currentTarget: { value } }) =>
          onChange({ [name]: Date.parse(`${value}T${time}`) || 0 })
        }
      />
    </Field>
  );
  return (
    <div>
      <input
        id="games-text"
        type="text"
        placeholder={t("games.search")}
        aria-label={t("games.search")}
        onInput={(event) => onChange({ text: event.currentTarget.value })}
      />
      <Fold id="games-filters" label={t("games.filters")}>
        <div class="game-filters">
          {choice(
            "opponent",
            opponents.map((each) => [each, lookUp(`new.${each}`) ?? algorithmName(each)]),
          )}
          {choice(
            "outcome",
            OUTCOMES.map((each) => [each, t(`games.outcome.${each}`)]),
          )}
          {choice(
            "rule",
            RULES.map((each) => [each, t(`rule.${each}`)]),
          )}
          {choice("opening", [
            ...Object.keys(OPENING_RULES).map(
              (each): Option<string> => [each, lookUp(`opening_rule.${each}`) ?? each],
            ),
            ...Object.keys(NAMED_OPENINGS).map(
              (code): Option<string> => [code, openingName({ code })],
            ),
          ])}
          {day("from", "00:00")}
          {day("to", "23:59:59.999")}
        </div>
      </Fold>
    </div>
  );
}
