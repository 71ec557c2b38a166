// Which view is shown, the way from one to another, and what the address holds.

import { signal } from "@preact/signals";
import { playPosition } from "./current-game.ts";
import { isEmbedded, linkTo, positionParams, readLink } from "./link.ts";
import type { Position } from "./types.ts";

export const VIEW_NAMES = ["play", "analyse", "train", "learn"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

/** What a view is asked to show. A click on its tab asks for nothing. */
export type Arrival = {
  /** The address, when that is what led here. */
  link?: URLSearchParams;
  position?: Position | null;
  /** The terms of a game from `position`, as a link states them: `{ level: "3" }`. */
  terms?: Record<string, string>;
  review?: boolean;
  /** The id of a saved game. */
  game?: string;
  section?: string;
  /** It gets an entry in the browser's history, even within a view. */
  newPage?: boolean;
};

/** Only the board is shown, inside another page, and nothing is stored. */
export const embedded = isEmbedded(readLink());
export const currentView = signal<ViewName>("play");
const links = signal<Partial<Record<ViewName, Record<string, string>>>>({});

type Opener = (view: ViewName, arrival?: Arrival) => Promise<void>;
let opener: Opener = async (view) => {
  currentView.value = view;
};

export const open: Opener = (view, arrival) => opener(view, arrival);

/** For the shell, which loads the views, and for tests. */
export function setOpener(next: Opener): void {
  opener = next;
}

/** Set what the address holds while this view is shown. */
export function setLink(view: ViewName, params: Record<string, string>): void {
  links.value = { ...links.peek(), [view]: params };
}

/** A view with no moves of its own has those of the game in Play. */
export function addressOf(view: ViewName): string {
  const own = links.value[view] ?? {};
  return linkTo({
    ...("moves" in own ? {} : positionParams(playPosition.value)),
    ...own,
    ...(view !== "play" && { view }),
    ...(embedded && { embed: "1" }),
  });
}

export function viewOf(link: URLSearchParams): ViewName {
  // Some links to puzzles name Analyse as their view.
  const asked = link.has("puzzle") ? "train" : link.get("view");
  return VIEW_NAMES.find((name) => name === asked) ?? "play";
}
