import { RULES, SIZES } from "../../engine/options.ts";
import { t } from "../../i18n/text.ts";
import { isMarkingCorners, picture } from "../../model/analyse/picture.ts";
import {
  cancelSetup,
  changeDraft,
  draft,
  draftStones,
  finishSetup,
  resize,
} from "../../model/analyse/setup.ts";
import { sideName } from "../../model/game-words.ts";
import { Button, Field, Segmented, Select } from "../../ui/controls.tsx";
import { Pixels } from "./picture.tsx";

const COLOURS = ["black", "white"] as const;

type Props = {
  rule: string;
  size: number;
  onRule: (rule: string) => void;
  onSize: (size: number) => void;
};

export const RuleAndSize = ({ rule, size, onRule, onSize }: Props) => (
  <div class="button-grid">
    <Field label={t("analyse.rule")}>
      <Select<string>
        options={RULES.map((each) => [each, t(`rule.${each}`)])}
        value={rule}
        onChange={onRule}
      />
    </Field>
    <Field label={t("analyse.size")}>
      <Select<number>
        options={SIZES.map((each) => [each, t("analyse.size_option", { size: each })])}
        value={size}
        onChange={onSize}
      />
    </Field>
  </div>
);

export function Setup() {
  if (!draft.value) return null;
  const { tool, first, rule, size, doubtful, fromPicture } = draft.value;
  const colours = COLOURS.map((colour) => [colour, sideName(colour)] as const);
  const [black, white] = COLOURS.map(
    (colour) => draftStones.value.filter((stone) => stone.colour === colour).length,
  );
  return (
    <div id="setup" class="card stack">
      <h2>{t("analyse.setup")}</h2>
      {fromPicture && (
        <p id="picture-note">
          {t("picture.check", { black, white })}{" "}
          {doubtful.length > 0 && t("picture.doubts", { points: doubtful.join(", ") })}
        </p>
      )}
      <Segmented<typeof tool>
        label={t("analyse.setup_tool")}
        options={[...colours, ["erase", t("analyse.erase")]]}
        value={tool}
        onChange={(next) => changeDraft({ tool: next })}
      />
      <Segmented
        label={t("analyse.setup_first")}
        options={colours}
        value={first}
        onChange={(next) => changeDraft({ first: next })}
      />
      <RuleAndSize
        rule={rule}
        size={size}
        onRule={(next) => changeDraft({ rule: next })}
        onSize={resize}
      />
      <div class="button-grid">
        <Button
          id="setup-clear"
          label={t("analyse.clear")}
          onClick={() => changeDraft({ stones: [], doubtful: [] })}
        />
        <Button id="setup-cancel" label={t("common.cancel")} onClick={cancelSetup} />
        <Button id="setup-done" label={t("analyse.done")} primary onClick={finishSetup} />
      </div>
      {fromPicture && picture.value && (
        <>
          <Pixels pixels={picture.value.pixels} />
          <Button
            id="picture-corners"
            label={t("picture.corners")}
            onClick={() => (isMarkingCorners.value = true)}
          />
        </>
      )}
    </div>
  );
}
