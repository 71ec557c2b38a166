// Loads and shows the views, and keeps the address and the history in step with them.

import { batch, effect, signal } from "@preact/signals";
import { isEmbedded, linkPosition, readLink } from "../model/link.ts";
import {
  type Arrival,
  addressOf,
  currentView,
  embedded,
  setOpener,
  type ViewName,
  viewOf,
} from "../model/navigation.ts";
import { loadFailed } from "../model/notices.ts";
import { VIEWS, type View } from "../views/index.ts";

const RETRY_MS = 1000;

export const loadedViews = signal<Partial<Record<ViewName, View>>>({});
/** False until the first view is shown. */
export const arrived = signal(false);
const loading = new Map<ViewName, Promise<View>>();
/** The address of each view when it was last hidden. */
const left = new Map<ViewName, string>();
let openings = 0;

/** Open what the address asks for. Play is always loaded: the others start from its game. */
export async function startRouter(): Promise<void> {
  const address = location.href;
  setOpener((name, arrival) => show(name, arrival, true));
  await load("play");
  window.addEventListener("hashchange", (event) => follow(event.newURL));
  effect(() => (arrived.value ? writeAddress() : undefined));
  await follow(address);
}

function load(name: ViewName): Promise<View> {
  const fetch = async () => {
    const view = await VIEWS[name]();
    await view.load();
    loadedViews.value = { ...loadedViews.peek(), [name]: view };
    return view;
  };
  const view = loading.get(name) ?? fetch();
  loading.set(name, view);
  view.catch(() => loading.delete(name));
  return view;
}

async function show(
  name: ViewName,
  arrival: Arrival | undefined,
  newEntry: boolean,
): Promise<void> {
  const opening = ++openings;
  if (name === currentView.peek() && arrived.peek() && !arrival) return;
  try {
    const view = await load(name);
    if (opening !== openings) return;
    const before = currentView.peek();
    batch(() => {
      currentView.value = name;
      if (arrived.peek() && before !== name) {
        loadedViews.peek()[before]?.hide();
        left.set(before, addressOf(before));
        if (newEntry) go("pushState", addressOf(name));
      } else if (arrival?.newPage) go("pushState", addressOf(name));
      arrived.value = true;
      view.show(arrival ?? {});
    });
    // The user may have typed an address that changes nothing.
    go("replaceState", addressOf(name));
  } catch (error) {
    loadFailed(error);
    if (!arrived.peek() && name !== "play") await show("play", undefined, false);
  }
}

async function follow(address: string): Promise<void> {
  const link = readLink(address);
  // Whether storage may be touched is settled when the page loads.
  if (isEmbedded(link) !== embedded) return location.reload();
  const name = viewOf(link);
  // Back and Forward lead to a view as it was left, which has nothing to open.
  const asLeft = left.get(name) === address && name !== currentView.peek();
  await show(name, asLeft ? undefined : { position: linkPosition(link), link }, false);
}

/** Tries until the browser takes it. Returns a way to give up. */
function writeAddress(): () => void {
  const url = addressOf(currentView.value);
  let timer = 0;
  const attempt = () => {
    go("replaceState", url);
    if (url !== location.href) timer = window.setTimeout(attempt, RETRY_MS);
  };
  attempt();
  return () => clearTimeout(timer);
}

function go(how: "pushState" | "replaceState", url: string): void {
  try {
    if (how === "pushState" || url !== location.href) history[how](null, "", url);
  } catch {
    // Browsers ration changes of address: some throw, others ignore the call.
  }
}
