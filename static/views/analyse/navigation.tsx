// Stepping through the tree, by buttons and by the arrow keys.

import type { Facts } from "../../engine/requests/tree.js";
import { t } from "../../i18n/text.ts";
import { mode } from "../../model/analyse/mode.ts";
import { edits, facts, go, node } from "../../model/analyse/study.ts";
import type { TreeNode } from "../../model/analyse/tree.ts";
import { currentView } from "../../model/navigation.ts";
import { sides } from "../../model/train/saying.ts";
import { Button } from "../../ui/controls.tsx";

const sibling = (step: number) => (from: TreeNode) => {
  const fork = from.path().findLast((each) => (each.parent?.children.length ?? 0) > 1);
  return fork?.parent?.children[fork.parent.children.indexOf(fork) + step];
};

const KEYS: Record<string, (from: TreeNode) => TreeNode | null | undefined> = {
  Home: (from) => from.path()[0],
  ArrowLeft: (from) => from.parent,
  ArrowRight: (from) => from.children[0],
  End: (from) => from.end(),
  ArrowUp: sibling(-1),
  ArrowDown: sibling(1),
};
const BUTTONS = {
  first: KEYS.Home,
  previous: KEYS.ArrowLeft,
  next: KEYS.ArrowRight,
  last: KEYS.End,
};

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (currentView.value !== "analyse" || mode.value === "setup" || !Object.hasOwn(KEYS, key))
      return;
    const isTyping =
      target instanceof Element &&
      target.closest("textarea, select, dialog, input:not([type=checkbox])");
    if (isTyping || altKey || ctrlKey || metaKey || shiftKey || event.defaultPrevented) return;
    event.preventDefault();
    go(KEYS[key]);
  });
}

export function stateText({ winner, over, to_move: toMove }: Facts): string {
  if (winner) return t("analyse.won", sides(winner));
  return over ? t("analyse.drawn") : t("analyse.to_move", sides(toMove));
}

export function Navigation() {
  const [{ point, number, parent, children }, shown] = [node.value, facts.value, edits.value];
  const step = (name: keyof typeof BUTTONS, isPossible: unknown) => (
    <Button
      id={`go-${name}`}
      label={t(`analyse.go.${name}`)}
      icon={name}
      iconOnly
      inactive={!isPossible}
      onClick={() => go(BUTTONS[name])}
    />
  );
  const stop = parent ? t("analyse.move_number", { number }) : t("analyse.node.start");
  return (
    <div class="move-steps">
      {step("first", parent)}
      {step("previous", parent)}
      <p id="analyse-status" role="status">
        {shown && <span class="muted">{point ? `${number}. ${point}` : stop}</span>}
        {shown && ` ${stateText(shown)}`}
      </p>
      {step("next", children.length)}
      {step("last", children.length)}
    </div>
  );
}
