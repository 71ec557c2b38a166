import assert from "node:assert/strict";
import { test } from "node:test";
import { loadTexts, setLanguage, t } from "../../static/i18n/text.ts";

test("plurals and numbers follow the language", async () => {
  await loadTexts("common", "play");
  assert.equal(t("common.seconds", { count: 1500 }), "1500 s");
  assert.equal(t("common.seconds", { count: 12345 }), "12,345 s");
  await setLanguage("zh-Hans");
  assert.equal(t("app.name"), "五子棋");
});

// tsc fails if any of these stops being an error.
export function refusedByTheCompiler() {
  // @ts-expect-error no such key
  t("app.nam");
  // @ts-expect-error a blank is not filled
  t("error.unknown");
  // @ts-expect-error no such blank
  t("error.unknown", { message: "", other: "" });
}
