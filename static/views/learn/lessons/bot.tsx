// A whole player of the student's own.

import { signal, useSignal } from "@preact/signals";
import { stonesOf } from "../../../board/position.ts";
import { RULES, STARTERS } from "../../../engine/options.ts";
import { t } from "../../../i18n/text.ts";
import { engine } from "../../../model/engine.ts";
import { Arena, BOARDS, COLOURS, OPPONENTS, TIMES } from "../../../model/learn/arena.ts";
import { labs } from "../../../model/learn/course.ts";
import { Draft } from "../../../model/learn/draft.ts";
import type { Setting } from "../../../model/learn/lab.ts";
import { OwnPython } from "../../../model/learn/own-python.ts";
import { forbiddenMarks } from "../../../model/marks.ts";
import { fail, notify } from "../../../model/notices.ts";
import { searchScene } from "../../../model/search-scene.ts";
import { Sandbox } from "../../../sandbox/sandbox.ts";
import { Board } from "../../../ui/board.tsx";
import { Button, Field, Select, Toggle } from "../../../ui/controls.tsx";
import { FilePicker } from "../../../ui/file-picker.tsx";
import { download } from "../../../ui/files.ts";
import { SearchDisplay } from "../../../ui/search-display.tsx";
import { BringBack, Editor, Printed } from "../figures/editor.tsx";
import { Caption, Exhibit, Reference, sideName } from "../parts.tsx";

const FILENAME = "my_bot.py";
const LARGEST = 1_000_000;

const draft = new Draft("bot-code");
const python = new OwnPython(() => new Sandbox());
const arena = new Arena(labs.bot, draft, python);
const filename = signal(FILENAME);

engine.request("bots.starter", { name: "flat_monte_carlo" }).then(({ code }) => {
  draft.starter.value = code;
}, fail);

function take(source: Promise<{ code: string }>, name: string): Promise<unknown> {
  return source.then(({ code }) => {
    draft.replace(code);
    filename.value = name;
  }, fail);
}

async function openFile(file: File): Promise<unknown> {
  if (file.size > LARGEST) return notify(() => t("error.bot_too_large"));
  const data = [...new Uint8Array(await file.arrayBuffer())];
  return take(engine.request("bots.read", { data }), file.name);
}

function Workbench() {
  const start = (name: string) => name && take(engine.request("bots.starter", { name }), FILENAME);
  const starters = (["none", ...STARTERS] as const).map(
    (name) => [name === "none" ? "" : name, t(`learn.bot.starter.${name}`)] as const,
  );
  return (
    <div class="stack workbench">
      <div class="row">
        <Select
          key={draft.starter.value}
          id="bot-starter"
          label={t("learn.bot.starter.none")}
          options={starters}
          value=""
          onChange={start}
        />
        <FilePicker id="bot-file" label={t("learn.bot.open")} onFile={openFile} />
        <Button
          label={t("learn.bot.save")}
          icon="download"
          onClick={() => download(filename.value, draft.code)}
        />
        <BringBack draft={draft} />
      </div>
      <Editor id="bot-code" draft={draft} />
      <details class="listing">
        <summary>{t("learn.bot.help")}</summary>
        <Reference
          entries={[
            ["game.legal_moves(), game.stones, game.moves", t("learn.bot.help_points")],
            ["game.play(move), game.undo(), game.copy()", t("learn.bot.help_moves")],
            ["game.to_move, game.is_over, game.winner", t("learn.bot.help_state")],
            ["game.planes(), game.legal_mask()", t("learn.bot.help_arrays")],
            ["gomoku.evaluate(game)", t("learn.bot.help_network")],
            ["yield [(move, win_rate, visits), …]", t("learn.bot.help_yield")],
            ["gomoku match my_bot.py level-3", t("learn.bot.help_shell")],
          ]}
        />
      </details>
    </div>
  );
}

type ChoiceProps<T> = {
  name: "opponent" | "colour" | "time" | "size" | "rule";
  of: Setting<T>;
  options: readonly T[];
  words: (option: T) => string;
};

const Choice = <T extends string | number>({ name, of, options, words }: ChoiceProps<T>) => (
  <Field label={t(`learn.bot.${name}`)}>
    <Select
      id={`bot-${name}`}
      options={options.map((each) => [each, words(each)])}
      value={of.value}
      onChange={of.set}
    />
  </Field>
);

export default function Bot() {
  const picked = useSignal<string | null>(null);
  const [turns, behind] = [arena.turns.value, arena.behind.value];
  const { ruling, report = null } = arena.shown.value ?? {};
  const lastSearch = turns.slice(0, turns.length - behind).findLast((turn) => turn.report)?.report;
  const onPoint = behind ? null : arena.onPoint.value;
  const { words, failed } = arena.status.value;
  const pause = (on: boolean) => {
    arena.paused.value = on;
  };
  return (
    <Exhibit story="bot" class="with-editor" code={<Workbench />}>
      <div class="bot-settings">
        <Choice
          name="opponent"
          of={arena.opponent}
          options={OPPONENTS}
          words={(name) => (name === "person" ? t("learn.you") : t(`algorithm.${name}`))}
        />
        <Choice name="colour" of={arena.colour} options={COLOURS} words={sideName} />
      </div>
      <div class="row stepper">
        <Button
          id="bot-play"
          label={t("learn.bot.play")}
          icon="play"
          primary
          onClick={() => arena.start()}
        />
        <Button
          id="bot-stop"
          label={t("learn.scoring.stop")}
          disabled={!arena.playing}
          onClick={() => arena.stop()}
        />
        <Toggle
          id="bot-pause"
          label={t("learn.pause")}
          checked={arena.paused.value}
          onChange={pause}
        />
        <Button
          label={t("learn.back")}
          icon="previous"
          iconOnly
          inactive={behind >= turns.length - 1}
          onClick={() => arena.behind.value++}
        />
        <Button
          label={t("learn.step")}
          icon="next"
          iconOnly
          inactive={!behind}
          onClick={() => arena.behind.value--}
        />
      </div>
      <Caption id="bot-status" failed={failed}>
        {python.starting.value ? t("learn.scoring.starting") : words()}
      </Caption>
      <Board
        id="bot-board"
        size={arena.size.value}
        stones={ruling && stonesOf(ruling.position)}
        last={ruling?.moves.at(-1)}
        winningLine={ruling?.winning_line}
        marks={ruling?.to_move === "black" ? forbiddenMarks(ruling.forbidden) : []}
        turn={onPoint && ruling?.to_move}
        onPoint={(point) => onPoint?.(point)}
        {...searchScene(report, picked.value)}
      />
      <Printed id="bot-log" text={python.log} />
      {lastSearch && (
        <>
          <h4>{t("learn.bot.search", { player: arena.nameOf(lastSearch.side) })}</h4>
          <SearchDisplay report={lastSearch} picked={picked} />
        </>
      )}
      <div class="bot-settings">
        <Choice
          name="time"
          of={arena.time}
          options={TIMES}
          words={(count) => t("common.seconds", { count })}
        />
        <Choice
          name="size"
          of={arena.size}
          options={BOARDS}
          words={(size) => t("learn.bot.square", { size })}
        />
        <Choice name="rule" of={arena.rule} options={RULES} words={(name) => t(`rule.${name}`)} />
      </div>
    </Exhibit>
  );
}
