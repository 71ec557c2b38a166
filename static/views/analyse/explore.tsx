// Explore: the questions about a position, and the tools of opening study.

import { OPENING_RULES, type OpeningRule } from "../../engine/options.ts";
import { t } from "../../i18n/text.ts";
import { TAPS, tap } from "../../model/analyse/board.ts";
import { dismiss, explains } from "../../model/analyse/finding.ts";
import { declare, offerCounts, offers, openingRule } from "../../model/analyse/preparing.ts";
import { closeProof, isProofOpen, openProof } from "../../model/analyse/proving.ts";
import {
  askForDefences,
  askForEvenMoves,
  askForWin,
  askWhyNot,
} from "../../model/analyse/questions.ts";
import { changeSettings, isNarrowed, settings, widen } from "../../model/analyse/search.ts";
import { facts, openCopy } from "../../model/analyse/study.ts";
import { engine } from "../../model/engine.ts";
import { Button, Field, Fold, Segmented, Select, Toggle } from "../../ui/controls.tsx";
import { sheet } from "./sheets.tsx";

const LINES = Array.from({ length: 12 }, (_, i) => i + 1);
const CHANGES = {
  rotate: { turns: 1 },
  mirror: { mirror: true },
  left: { right: -1 },
  up: { up: 1 },
  down: { up: -1 },
  right: { right: 1 },
};
const CHANGE_NAMES = Object.keys(CHANGES) as (keyof typeof CHANGES)[];

const transform = (name: keyof typeof CHANGES) =>
  openCopy("turned", (record) =>
    engine.request("study.transform", { record, ...CHANGES[name] }, { blocking: true }),
  );

/** One answer is on screen at a time. */
const afresh = (ask: () => unknown) => () => {
  closeProof();
  dismiss();
  ask();
};

export function Explore() {
  const disabled = !facts.value || facts.value.over;
  const whyNot = afresh(() => askWhyNot(() => t("analyse.why_prompt")));
  return (
    <div class="card stack">
      <div class="button-pairs">
        <Button
          id="find-win"
          label={t("analyse.find_win")}
          disabled={disabled}
          onClick={afresh(askForWin)}
        />
        <Button
          id="find-defences"
          label={t("analyse.find_defences")}
          disabled={disabled}
          onClick={afresh(askForDefences)}
        />
        <Button
          id="why-not"
          label={t("analyse.why_not")}
          disabled={disabled}
          pressed={explains.value}
          onClick={explains.value ? dismiss : whyNot}
        />
        <Button
          id="prove"
          label={t("proof.prove")}
          disabled={disabled}
          pressed={isProofOpen.value}
          onClick={isProofOpen.value ? closeProof : afresh(openProof)}
        />
      </div>
      <div class="row spread">
        <Toggle
          id="analyse-engine"
          label={t("analyse.engine_on")}
          checked={settings.value.on}
          onChange={(on) => changeSettings({ on })}
        />
        <Button
          id="analyse-book"
          label={t("book.title")}
          icon="book"
          quiet
          onClick={() => (sheet.value = "book")}
        />
      </div>
      {/* A tool that is out of sight must not go on taking the board's taps. */}
      <Fold id="study" label={t("analyse.study")} onToggle={() => (tap.value = "play")}>
        <StudyTools disabled={disabled} />
      </Fold>
    </div>
  );
}

function StudyTools({ disabled }: { disabled: boolean }) {
  const rules = Object.keys(OPENING_RULES) as OpeningRule[];
  return (
    <>
      <Button
        id="study-gallery"
        label={t("analyse.gallery")}
        icon="list"
        onClick={() => (sheet.value = "gallery")}
      />
      <div class="button-grid">
        <Field label={t("prepare.rule")}>
          <Select
            id="study-opening"
            options={rules.map((name) => [name, t(`opening_rule.${name}`)])}
            value={openingRule.value}
            onChange={(name) => (openingRule.value = name)}
          />
        </Field>
        {offerCounts.value.length > 1 && (
          <Field label={t("prepare.fifths")}>
            <Select
              id="study-fifths"
              options={offerCounts.value.map((count) => [count, String(count)])}
              value={offers.value}
              onChange={declare}
            />
          </Field>
        )}
        <Field label={t("analyse.lines")}>
          <Select
            id="study-lines"
            options={LINES.map((count) => [count, String(count)])}
            value={settings.value.lines}
            onChange={(lines) => changeSettings({ lines })}
          />
        </Field>
      </div>
      <Segmented
        label={t("analyse.taps")}
        options={TAPS.map((each) => [each, t(`analyse.tap.${each}`)])}
        value={tap.value}
        onChange={(next) => (tap.value = next)}
      />
      {isNarrowed.value && (
        <Button id="study-all" label={t("analyse.all_points")} onClick={widen} />
      )}
      <div class="button-grid">
        {([1, 2] as const).map((count) => (
          <Button
            key={count}
            id={`study-even-${count}`}
            label={t(`analyse.even.${count}`)}
            disabled={disabled}
            onClick={afresh(() => askForEvenMoves(count))}
          />
        ))}
      </div>
      <div class="button-grid">
        {CHANGE_NAMES.map((name) => (
          <Button
            key={name}
            id={`study-${name}`}
            label={t(`analyse.change.${name}`)}
            icon={name}
            iconOnly
            onClick={() => transform(name)}
          />
        ))}
      </div>
    </>
  );
}
