// New game: the kind of game and the opponent first, and the rest folded.

import { useSignal } from "@preact/signals";
import {
  ALGORITHMS,
  LEVELS,
  OPENING_RULES,
  type OpeningRule,
  RULES,
  SIZES,
} from "../../engine/options.ts";
import { lookUp, t } from "../../i18n/text.ts";
import { algorithmName, clockName } from "../../model/game-words.ts";
import { startGame } from "../../model/play/opening.ts";
import {
  COLOURS,
  gameFromSetup,
  MODES,
  PRESETS,
  type Setup,
  setup,
} from "../../model/play/setup.ts";
import type { Clock, Computer } from "../../storage/games.ts";
import { Button, Field, Fold, type Option, Segmented, Select, Toggle } from "../../ui/controls.tsx";
import { Sheet } from "../../ui/sheet.tsx";

const COMMON_SIZES = [15, 19, 20, 13, 9];
const TIMES = [0.1, 0.3, 1, 2, 5, 10, 30, 60];
/** Minutes for the game, and seconds more for each turn. */
const CLOCKS = ["1+0", "3+0", "3+2", "5+0", "5+3", "10+0", "10+5", "15+10", "30+0", "30+30"].map(
  (text): Clock => ({
    base: Number.parseInt(text, 10) * 60,
    increment: Number(text.split("+")[1]),
  }),
);
const PRESET_NAMES = ["casual", "gomoku", "renju"] as const;

type Props = { chosen: Setup; change: (changes: Partial<Setup>) => void };

const clockKey = (clock: Clock | null) => (clock ? `${clock.base}+${clock.increment}` : "none");
const termsOf = ({ rule, size, opening, clock }: Pick<Setup, keyof typeof PRESETS.casual>) =>
  [rule, size, opening, clockKey(clock)].join();

export function NewGameSheet({ onClose }: { onClose: () => void }) {
  const draft = useSignal(setup.value);
  const chosen = draft.value;
  const change = (changes: Partial<Setup>) => {
    draft.value = { ...draft.value, ...changes };
  };
  const preset = PRESET_NAMES.find((name) => termsOf(PRESETS[name]) === termsOf(chosen));
  const isUsual = useSignal(preset !== undefined).value;
  const start = () => {
    onClose();
    startGame(draft.value);
  };
  const about = [lookUp(`rule.${chosen.rule}.about`), lookUp(`new.about.${chosen.opening}`)];
  return (
    <Sheet title={t("play.new")} onClose={onClose}>
      <div class="new-game">
        <Segmented
          label={t("new.preset")}
          options={PRESET_NAMES.map((name) => [`preset-${name}`, t(`new.preset-${name}`)])}
          value={`preset-${preset}`}
          onChange={(name) => change(PRESETS[name.replace("preset-", "") as keyof typeof PRESETS])}
        />
        <p class="muted">{about.filter(Boolean).join(" ")}</p>
        <Players chosen={chosen} change={change} />
        <Fold id="new-more" label={t("new.more")} open={!isUsual}>
          <Terms chosen={chosen} change={change} />
        </Fold>
      </div>
      <Button id="start" label={t("new.start")} primary autofocus onClick={start} />
    </Sheet>
  );
}

function Players({ chosen, change }: Props) {
  const { players, computers, opening, colour } = chosen;
  const computer = (index: number, label: string) => (
    <ComputerFields
      label={label}
      value={computers[index]}
      onChange={(next) => change({ computers: computers.with(index, next) })}
    />
  );
  const isFree = opening === "free";
  const names = isFree
    ? [t("colour.black"), t("colour.white")]
    : [t("play.you"), t("new.the_other")];
  return (
    <>
      <Field label={t("new.players")}>
        <Select
          id="players"
          options={MODES.map((mode) => [mode, t(`new.${mode}`)])}
          value={players}
          onChange={(mode) => change({ players: mode })}
        />
      </Field>
      {players === "friend" && <p class="muted">{t("new.friend.about")}</p>}
      {players === "computer" && computer(0, t("new.level"))}
      {players === "computers" && [
        computer(0, t("new.level_first")),
        computer(1, t("new.level_second")),
      ]}
      {(players === "computer" || players === "friend") && (
        <Segmented
          label={t(isFree ? "new.colour" : "new.role")}
          options={COLOURS.map((each, i) => [each, names[i] ?? t("new.random")])}
          value={colour}
          onChange={(next) => change({ colour: next })}
        />
      )}
      {gameFromSetup({ ...chosen, rated: true }).rated && (
        <div class="row">
          <Toggle
            id="rated"
            label={t("play.rated")}
            checked={chosen.rated ?? false}
            onChange={(rated) => change({ rated })}
          />
          <span class="muted">{t("new.rated_about")}</span>
        </div>
      )}
    </>
  );
}

/** The levels, with an algorithm and a time behind "Custom". */
function ComputerFields(props: {
  label: string;
  value: Computer;
  onChange: (next: Computer) => void;
}) {
  const { label, value, onChange } = props;
  const levels = LEVELS.map(
    (level, i): Option<string> => [level, `${i + 1} · ${algorithmName(level)}`],
  );
  const { algorithm, time } = value;
  return (
    <div class="stack computer">
      <Field label={label}>
        <Select
          options={[...levels, ["custom", t("new.custom")]]}
          value={time ? "custom" : algorithm}
          onChange={(level) =>
            onChange(level === "custom" ? { algorithm: "mcts", time: 1 } : { algorithm: level })
          }
        />
      </Field>
      {time && (
        <div class="pair">
          <Field label={t("new.algorithm")}>
            <Select<string>
              options={ALGORITHMS.map((each) => [each, algorithmName(each)])}
              value={algorithm}
              onChange={(next) => onChange({ algorithm: next, time })}
            />
          </Field>
          <Field label={t("new.time")}>
            <Select
              options={[...new Set([...TIMES, time])].map((count) => [
                count,
                t("common.seconds", { count }),
              ])}
              value={time}
              onChange={(next) => onChange({ algorithm, time: next })}
            />
          </Field>
        </div>
      )}
    </div>
  );
}

function Terms({ chosen, change }: Props) {
  const { rule, size, opening, clock, players } = chosen;
  const fits = (each: number, name: string) => each >= OPENING_RULES[name as OpeningRule].minSize;
  const sizes = [...new Set<number>([...COMMON_SIZES, ...SIZES])].filter((each) =>
    fits(each, opening),
  );
  const changeOpening = (name: OpeningRule) =>
    change({
      opening: name,
      rule: OPENING_RULES[name].rule === "renju" ? "renju" : rule,
      size: fits(size, name) ? size : COMMON_SIZES[0],
    });
  return (
    <>
      <Segmented<string>
        label={t("new.rule")}
        options={RULES.map((each) => [each, t(`rule.${each}`)])}
        value={rule}
        onChange={(next) => change({ rule: next })}
      />
      <div class="trio">
        <Field label={t("new.opening")}>
          <Select
            id="opening"
            options={(Object.keys(OPENING_RULES) as OpeningRule[]).map((name) => [
              name,
              t(`opening_rule.${name}`),
            ])}
            value={opening as OpeningRule}
            onChange={changeOpening}
          />
        </Field>
        <Field label={t("new.clock")}>
          <Select
            id="clock"
            disabled={players === "friend"}
            options={[null, ...CLOCKS].map((each) => [clockKey(each), clockName(each)])}
            value={clockKey(players === "friend" ? null : clock)}
            onChange={(key) =>
              change({ clock: CLOCKS.find((each) => clockKey(each) === key) ?? null })
            }
          />
        </Field>
        <Field label={t("new.size")}>
          <Select
            id="size"
            options={sizes.map((each) => [each, t("new.size_option", { size: each })])}
            value={size}
            onChange={(next) => change({ size: next })}
          />
        </Field>
      </div>
    </>
  );
}
