// The variation tree as a list of moves.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Verdict } from "../../engine/requests/review.js";
import { t } from "../../i18n/text.ts";
import { edits, go, node, tree } from "../../model/analyse/study.ts";
import type { TreeNode } from "../../model/analyse/tree.ts";
import { reviewByNode, SYMBOLS } from "../../model/analyse/verdicts.ts";
import { sideName } from "../../model/game-words.ts";
import { classes } from "../../ui/controls.tsx";

// Past this many moves, as in a library of openings, only the current variation is unfolded.
const UNFOLDED = 400;
const MAX_SHOWN = 3000;
const MAX_INDENT = 4;

function hasFewer(root: TreeNode, limit: number): boolean {
  const nodes = [root];
  for (let i = 0; i < nodes.length && nodes.length < limit; i++)
    nodes.push(...nodes[i].children.slice(0, limit));
  return nodes.length < limit;
}

function moveButton(at: TreeNode, current: boolean, verdict?: Verdict | null, folded = false) {
  const { colour, comment, move, black, white, empty } = at.data;
  const step = !at.parent ? "start" : move ? "pass" : black || white || empty ? "setup" : "note";
  const name = at.point ? `${at.number}. ${at.point}` : t(`analyse.node.${step}`);
  const notes = [
    colour && sideName(colour),
    verdict && t(`analyse.mark.${verdict}`),
    comment && t("analyse.comment"),
  ];
  return (
    <button
      type="button"
      class={classes("move", verdict, comment && "commented")}
      tabIndex={current ? 0 : -1}
      aria-current={current ? "step" : undefined}
      aria-label={[name, ...notes].filter(Boolean).join(", ")}
      onClick={() => go(() => at)}
    >
      {colour && <span class={`stone-icon ${colour}`} />}
      {name}
      {verdict && SYMBOLS[verdict]}
      {folded && "…"}
    </button>
  );
}

export function MoveList() {
  const [{ root }, current, reviews] = [tree.value, node.value, reviewByNode.value, edits.value];
  const [path, isSmall] = [new Set(current.path()), hasFewer(root, UNFOLDED)];
  let budget = MAX_SHOWN;

  const line = (first: TreeNode, depth: number): JSX.Element[] => {
    const items: JSX.Element[] = [];
    const branch = (content: JSX.Element[]) => (
      <div class={classes("branch", depth >= MAX_INDENT && "flat")}>{content}</div>
    );
    for (let at = first; at && budget-- > 0; at = at.children[0]) {
      items.push(moveButton(at, at === current, reviews.get(at)?.verdict));
      const others = at === first ? [] : (at.parent?.children.slice(1) ?? []);
      const unfolded = others.filter((other) => isSmall || path.has(other));
      const folded = others.filter((other) => !unfolded.includes(other) && budget-- > 0);
      items.push(...unfolded.map((other) => branch(line(other, depth + 1))));
      if (folded.length)
        items.push(
          branch(folded.map((other) => moveButton(other, false, null, other.children.length > 0))),
        );
    }
    return items;
  };

  const list = useRef<HTMLFieldSetElement>(null);
  const hadFocus = list.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const [box, shown] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!box || !shown) return;
    if (hadFocus) shown.focus({ preventScroll: true });
    const offset = shown.offsetTop - box.scrollTop;
    if (offset < 0 || offset + shown.offsetHeight > box.clientHeight)
      box.scrollTop = shown.offsetTop - box.clientHeight / 2;
  }, [current]);
  return (
    <fieldset ref={list} id="analyse-moves" class="moves" aria-label={t("analyse.moves")}>
      {line(root, 0)}
    </fieldset>
  );
}
