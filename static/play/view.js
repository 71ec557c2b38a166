// The Play view: decides which game is open.

import { emptyPosition } from "../board/position.js";
import { errorText } from "../i18n/i18n.js";
import { button } from "../ui/dom.js";
import { linkTo, positionParams, readLink } from "../ui/link.js";
import { Archive } from "./archive.js";
import { compare } from "./friend.js";
import { entryOf, openGamesSheet } from "./games-sheet.js";
import { MATCH_KEYS, matchFromLink, matchParams } from "./links.js";
import { isBlank, isDrawable, newMatch, positionOf } from "./match.js";
import { migratePlay } from "./migrations.js";
import { openNewGameSheet } from "./new-game-sheet.js";
import { DEFAULT_LEVEL } from "./options.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import { matchFromSetup, newFriend, readSetup, writeSetup } from "./setup.js";
import { share } from "./share.js";

/** @import {App, Position} from "../ui/types.js" */
/** @import {Friend, Match} from "./match.js" */

/**
 * @typedef {object} Wish What another view, or the address, asks Play to show.
 * @property {Position | null} [position] to start a game from
 * @property {Record<string, string>} [terms] of that game, as a link states them: `{level: "3"}`
 * @property {URLSearchParams} [link]
 * @property {Match} [match] a saved game
 */

/** @type {(root: HTMLElement, app: App) => PlayView} */
export const mount = (root, app) => new PlayView(root, app);

/** @param {Match} match */
const addressOf = (match) => linkTo(matchParams(match));

class PlayView {
  #shown = false;
  /** The game that a link replaced, to go back to if the engine refuses the link. */
  #before = /** @type {Match | null} */ (null);
  /** Where "Play again" starts on an embedded board. */
  #embeddedStart = /** @type {Match | null} */ (null);
  #app;
  #archive;
  #session;

  /**
   * @param {HTMLElement} root
   * @param {App} app
   */
  constructor(root, app) {
    this.#app = app;
    migratePlay(app.store);
    this.#archive = new Archive(app.store);
    const session = new Session(app, this.#archive, this.#latest());
    this.#session = session;
    this.#publish();
    session.addEventListener("position", () => this.#publish());
    session.addEventListener("judged", () => {
      this.#publish();
      // A friend's game joins the list as soon as it is known to be lawful.
      if (session.match.friend && !session.match.saved) this.#archive.save(session.match);
    });
    session.addEventListener("invalid", (event) =>
      this.#refuse(/** @type {CustomEvent} */ (event).detail),
    );
    const screen = new Screen(app, session, {
      newGame: () => this.#chooseNewGame(),
      again: () => this.#playAgain(),
      review: () => app.open("analyse", { review: true }),
      share: () => share(app, session.match),
    });
    root.append(screen.element);
    const games = () =>
      openGamesSheet(app, this.#archive, {
        onOpen: (match) => app.open("play", { match }),
        onDelete: ({ id }) => id === session.match.id && session.load(this.#blank()),
      });
    document
      .getElementById("tools")
      ?.prepend(button("games.title", games, { icon: "list", iconOnly: true, id: "games" }));
    app.store.onChange(() => this.#followOtherTab());
    window.addEventListener("focus", () => session.takeOver());
    document.addEventListener("visibilitychange", () => this.#setShown(this.#shown));
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Wish} [wish] */
  show({ position, terms, link, match } = {}) {
    const session = this.#session;
    const { computers } = readSetup(this.#app.store);
    if (match && match.id !== session.match.id)
      session.load(match, { save: !match.result, paused: true });
    else if (link && (position || MATCH_KEYS.some((key) => link.has(key))))
      this.#openLink(position ?? positionOf(this.#blank()), link);
    else if (position) this.#start(matchFromLink(position, new URLSearchParams(terms), computers));
    if (!session.loaded) session.load(session.match, { paused: true });
    if (this.#app.embedded) this.#embeddedStart ??= structuredClone(session.match);
    this.#setShown(true);
  }

  hide() {
    this.#setShown(false);
    queueMicrotask(() => {
      const studied = readLink().get("view") === "analyse" && !isBlank(this.#session.match);
      if (studied) this.#session.noteHelp("analysis");
    });
  }

  /** @param {boolean} shown */
  #setShown(shown) {
    this.#shown = shown;
    this.#session.setVisible(shown && !document.hidden);
  }

  /** Tell the address and the other views of the game, unless a friend is still playing it. */
  #publish() {
    const { match, position, over } = this.#session;
    const secret = match.friend && !over;
    const write = () => this.#app.engine.request("match.export", { games: [entryOf(match)] });
    this.#app.position = secret ? emptyPosition() : position;
    this.#app.record = secret ? null : async () => (await write()).sgf;
    const usual = readSetup(this.#app.store).computers[0].algorithm === DEFAULT_LEVEL;
    this.#app.setLink("play", matchParams(match, !usual));
  }

  #blank() {
    return matchFromSetup(readSetup(this.#app.store));
  }

  #latest() {
    return this.#archive.all()[0] ?? this.#blank();
  }

  #followOtherTab() {
    const session = this.#session;
    const newer = this.#archive.newerThan(session.match);
    if (newer) session.load(newer, { paused: true, following: true });
    // Deleted there, it is saved again only if somebody moves in it here.
    else if (!this.#archive.has(session.match)) session.match.saved = 0;
  }

  /**
   * @param {Position} position
   * @param {URLSearchParams} link
   */
  async #openLink(position, link) {
    const session = this.#session;
    try {
      // Only the engine can read an untidy position, or say what is wrong with it.
      if (!isDrawable(position)) {
        const tidy = await this.#app.engine.request("play.position", { position });
        this.#embeddedStart = null;
        return this.show({ position: tidy.position, link });
      }
      const linked = matchFromLink(position, link, readSetup(this.#app.store).computers);
      const known = this.#known(linked, link);
      if (known !== session.match || !session.loaded) {
        if (!known) this.#mentionKeptGame();
        this.#before = session.match;
        session.load(known ?? linked, { paused: true });
      }
      if (known?.friend && addressOf(known) !== linkTo(Object.fromEntries(link)))
        await this.#hearFromFriend(known, linked);
    } catch (error) {
      this.#app.notify("play.bad_link", { reason: errorText(error) }, { sticky: true });
    }
  }

  /**
   * The saved game that a link stands for, as the address does after a reload.
   * @param {Match} linked
   * @param {URLSearchParams} link
   */
  #known(linked, link) {
    if (link.has("seed")) return undefined;
    const open = this.#session.match;
    const games = [open, ...this.#archive.all()];
    const { friend } = linked;
    if (friend) return games.find((game) => game.friend?.key === friend.key);
    const address = linkTo(
      Object.fromEntries([...link].filter(([key]) => key !== "embed" && key !== "view")),
    );
    const same = games.find((game) =>
      [addressOf(game), linkTo(matchParams(game, true))].includes(address),
    );
    // The address of a game stored as version 1 held only its position.
    const bare = linkTo(positionParams(positionOf(open))) === address;
    return same ?? (bare && !open.result && open.help.includes("unknown") ? open : undefined);
  }

  /**
   * @param {Match} kept
   * @param {Match} linked
   */
  async #hearFromFriend(kept, linked) {
    const verdict = await compare(this.#app, kept, linked);
    const friend = { .../** @type {Friend} */ (kept.friend), received: linked.actions.length };
    if (verdict.kind === "new") {
      const news = { actions: linked.actions, undone: [], tries: [], seat: null, friend };
      this.#session.load(Object.assign(kept, news), { save: true });
    } else if (verdict.kind === "older") {
      this.#app.notify("friend.older");
    } else if (verdict.kind === "rewritten") {
      const action = { label: "friend.accept", run: () => this.#start({ ...linked, friend }) };
      this.#app.notify("friend.rewritten", { number: verdict.number }, { sticky: true, action });
    }
  }

  /** @param {unknown} error why the engine refused the open game */
  #refuse(error) {
    const refused = this.#session.match;
    this.#app.notify("play.bad_link", { reason: errorText(error) }, { sticky: true });
    // Left among the saved games, it would be refused at every visit.
    this.#archive.remove(refused);
    const before = this.#before === refused ? null : this.#before;
    this.#before = this.#embeddedStart = null;
    this.#session.load(before ?? this.#latest(), { paused: true });
  }

  #mentionKeptGame() {
    const { match } = this.#session;
    if (match.saved && !match.result && !isBlank(match) && !this.#app.embedded)
      this.#app.notify("play.kept");
  }

  /** @param {Match} match */
  #start(match) {
    this.#session.load(match, { save: true });
  }

  #chooseNewGame() {
    const { store } = this.#app;
    openNewGameSheet(readSetup(store), (setup) => {
      writeSetup(store, setup);
      this.#start(matchFromSetup(setup));
    });
  }

  #playAgain() {
    const { start, players, opening, clock, friend } = this.#session.match;
    const more = { opening, clock, friend: friend && newFriend(1 - friend.seat) };
    const actions = [...(this.#embeddedStart?.actions ?? [])];
    this.#start(newMatch({ ...start, moves: "" }, players, { ...more, actions }));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = event.key?.toLowerCase();
    const wanted = (event.ctrlKey || event.metaKey) && (key === "z" || key === "y");
    if (!wanted || !this.#shown || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    this.#session.travel(key === "y" || event.shiftKey ? 1 : -1);
  }
}
