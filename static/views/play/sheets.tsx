// The sheets of Play. One is open at a time.

import { signal } from "@preact/signals";
import { t } from "../../i18n/text.ts";
import { linkTo } from "../../model/link.ts";
import { isAborted, notify } from "../../model/notices.ts";
import { noteSent } from "../../model/play/friend.ts";
import { gameParams } from "../../model/play/links.ts";
import { game } from "../../model/play/state.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { LadderSheet } from "./ladder-sheet.tsx";
import { NewGameSheet } from "./new-game-sheet.tsx";

export const sheet = signal<"new" | "ladder" | "link" | null>(null);

const close = () => {
  sheet.value = null;
};
const gameLink = () => linkTo(gameParams(game.value, true));

/** Hand the game's link to the system's share sheet, or else to the clipboard, or else to the user. */
export async function share() {
  const url = gameLink();
  try {
    if (navigator.share) await navigator.share({ title: t("app.name"), url });
    else {
      await navigator.clipboard.writeText(url);
      notify(() => t(game.peek().friend ? "share.copied_friend" : "share.copied"));
    }
  } catch (error) {
    if (isAborted(error)) return;
    sheet.value = "link";
  }
  noteSent();
}

export function Sheets() {
  if (sheet.value === "new") return <NewGameSheet onClose={close} />;
  if (sheet.value === "ladder") return <LadderSheet onClose={close} />;
  if (sheet.value !== "link") return null;
  return (
    <Sheet title={t("share.copy")} onClose={close}>
      <input
        readOnly
        autofocus
        value={gameLink()}
        aria-label={t("share.copy")}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Sheet>
  );
}
