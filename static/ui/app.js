// What the views share: the engine, storage, notices, the address and the way to each other.

import { emptyPosition } from "../board/position.js";
import { errorText } from "../i18n/i18n.js";
import { Store } from "../storage/store.js";
import { h, text } from "./dom.js";
import { isEmbedded, linkPosition, linkTo, positionParams, readLink } from "./link.js";
import { Notices } from "./notices.js";
import { Preferences } from "./preferences.js";
import { Tabs } from "./tabs.js";

/** @import {EngineClient} from "../engine/client.js" */
/** @import {NoticeOptions} from "./notices.js" */
/** @import {Params, Position, View} from "./types.js" */
/** @typedef {{mount(root: HTMLElement, app: App): View | Promise<View>}} ViewModule */

const LINK_RETRY_MS = 1000;

export class App {
  /** The game in the Play view. */
  position = emptyPosition();
  /** @type {(() => Promise<string>) | null} the same game as SGF, with its opening rule and passes */
  record = null;
  embedded = isEmbedded(readLink());
  #notices = new Notices(/** @type {HTMLElement} */ (document.querySelector("main")));
  store = new Store(!this.embedded, (problem) =>
    this.notify(`storage.${problem}`, {}, { sticky: true }),
  );
  preferences = new Preferences(this.store, (error) => this.#loadFailed(error));
  /** @type {Map<string, Promise<View>>} */
  #views = new Map();
  /** @type {Map<string, Record<string, string>>} */
  #links = new Map();
  /** @type {Map<string, string>} The address of each view when it was last hidden. */
  #left = new Map();
  /** @type {View | null} */
  #shown = null;
  #viewName = "play";
  #openings = 0;
  #searches = 0;
  #linkRetry = 0;
  #loaders;
  #tabs;

  /**
   * @param {EngineClient} engine
   * @param {Record<string, () => ViewModule | Promise<ViewModule>>} loaders one for each tab
   */
  constructor(engine, loaders) {
    this.engine = engine;
    this.#loaders = loaders;
    this.#tabs = new Tabs(Object.keys(loaders), (name) => this.open(name));
    document.body.classList.toggle("embedded", this.embedded);
    engine.addEventListener("state", () => this.#showEngineState());
    this.#showEngineState();
    window.addEventListener("hashchange", (event) => this.#follow(event.newURL));
  }

  /** Open what the address asks for. Play is always mounted: the others start from its game. */
  async start() {
    const address = location.href;
    await this.#view("play");
    await this.#follow(address);
  }

  /**
   * @param {string} name
   * @param {unknown} [arg] for the view's `show`
   */
  open(name, arg) {
    return this.#show(name, arg, { newEntry: true });
  }

  /**
   * @param {string} name
   * @param {unknown} arg
   * @param {{newEntry: boolean}} options whether a change of view is a step in the history
   */
  async #show(name, arg, { newEntry }) {
    if (name === this.#viewName && this.#shown && arg === undefined) return;
    const opening = ++this.#openings;
    try {
      const view = await this.#view(name);
      if (opening !== this.#openings) return;
      if (this.#shown && view !== this.#shown) {
        this.#shown.hide();
        this.#left.set(this.#viewName, this.#address(this.#viewName));
        if (newEntry) this.#go("pushState", this.#address(name));
      }
      this.#shown = view;
      this.#viewName = name;
      this.#tabs.select(name);
      view.show(arg);
      this.#writeLink();
    } catch (error) {
      this.#loadFailed(error);
      if (!this.#shown && name !== "play") await this.open("play");
    }
  }

  /** @param {Position} position */
  playFrom(position) {
    return this.open("play", { position });
  }

  /**
   * Set what the address holds while this view is shown.
   * @param {string} view
   * @param {Record<string, string>} params
   */
  setLink(view, params) {
    this.#links.set(view, params);
    if (this.#shown) this.#writeLink();
  }

  /** Show the engine as thinking, until the returned function is called. */
  thinking() {
    let running = true;
    this.#searches++;
    this.#showEngineState();
    return () => {
      if (running) this.#searches--;
      running = false;
      this.#showEngineState();
    };
  }

  /**
   * @param {string} key
   * @param {Params} [params]
   * @param {NoticeOptions} [options]
   */
  notify(key, params, options) {
    this.#notices.show(text(key, params), options);
  }

  /**
   * A notice that stays until the returned function is called.
   * @param {string} key
   * @param {...Node} controls such as a progress bar
   */
  notifyBusy(key, ...controls) {
    return this.#notices.show(h("span", { class: "row" }, text(key), ...controls), {
      sticky: true,
    });
  }

  /**
   * Tell the user why a request failed, unless it was only cancelled.
   * @param {any} error
   */
  fail(error) {
    if (error?.name !== "AbortError") this.#notices.show(h("span", {}, errorText(error)));
  }

  /** @param {string} words for screen readers */
  announce(words) {
    this.#notices.announce(words);
  }

  /** @param {unknown} error why a file of the page did not load */
  #loadFailed(error) {
    console.error(error);
    const action = { label: "app.reload", run: () => location.reload() };
    this.notify("app.view_failed", {}, { action });
  }

  /** @param {string} address */
  async #follow(address) {
    const link = readLink(address);
    // Whether storage may be touched is settled when the page loads.
    if (isEmbedded(link) !== this.embedded) return location.reload();
    // Some links to puzzles name Analyse as their view.
    const asked = link.has("puzzle") ? "train" : (link.get("view") ?? "play");
    const name = Object.hasOwn(this.#loaders, asked) ? asked : "play";
    // Back and Forward lead to a view as it was left, which has nothing to open.
    const asLeft = this.#left.get(name) === address && name !== this.#viewName;
    const arg = asLeft ? undefined : { position: linkPosition(link), link };
    await this.#show(name, arg, { newEntry: false });
  }

  /** @param {string} name */
  #view(name) {
    const mount = async () => (await this.#loaders[name]()).mount(this.#tabs.panel(name), this);
    const view = this.#views.get(name) ?? mount();
    this.#views.set(name, view);
    return view;
  }

  /** @param {string} name of a view */
  #address(name) {
    const own = this.#links.get(name) ?? {};
    return linkTo({
      ...("moves" in own ? {} : positionParams(this.position)),
      ...own,
      ...(name !== "play" && { view: name }),
      ...(this.embedded && { embed: "1" }),
    });
  }

  #writeLink() {
    const url = this.#address(this.#viewName);
    clearTimeout(this.#linkRetry);
    if (url !== location.href) this.#go("replaceState", url);
    if (url !== location.href)
      this.#linkRetry = window.setTimeout(() => this.#writeLink(), LINK_RETRY_MS);
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {string} url
   */
  #go(how, url) {
    try {
      history[how](null, "", url);
    } catch {
      // Browsers ration changes of address: some throw, others ignore the call.
    }
  }

  #showEngineState() {
    const { state } = this.engine;
    document.body.dataset.engine = state === "ready" && this.#searches ? "thinking" : state;
  }
}
