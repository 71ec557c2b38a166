// The open study: its records, the node on the board and the review, kept in storage.
//
// Changes wait their turn and take effect only once the engine has accepted them, so quick clicks
// keep their order and bad input leaves everything as it was.

import { batch, signal } from "@preact/signals";
import { emptyPosition } from "../../board/position.ts";
import type { Requests } from "../../engine/client.ts";
import type { Facts, GameRecord } from "../../engine/requests/tree.js";
import { newId } from "../../storage/format.ts";
import type { Label, Review, Study } from "../../storage/study.ts";
import { engine } from "../engine.ts";
import { fail } from "../notices.ts";
import { Notebook } from "./notebook.ts";
import { BLANK, contentOf, relabel, shelve, shelveNotes } from "./shelf.ts";
import { Tree, type TreeNode, titleOf } from "./tree.ts";

/** Of the line that ends at `end`. */
export type LineReview = Review & { end: TreeNode };
export type Marks = { name?: string } & Partial<Label>;

const EMPTY: GameRecord = { version: 1, size: 15, rule: "freestyle", nodes: [{}] };
/** A study with more nodes takes long to write, so it waits until typing pauses. */
const [LARGE, PAUSE_MS] = [5000, 700];
const NAMING_MOVES = 6;

function newLabel(title = ""): Label {
  const place = { moves: 0, game: 0, route: [], position: emptyPosition() };
  return { id: newId(), revision: "", time: 0, title, edited: false, fromPlay: false, ...place };
}

export const records = signal([EMPTY]);
export const tree = signal(new Tree(EMPTY));
export const node = signal(tree.value.root);
/** Null until the engine has loaded. */
export const facts = signal<Facts | null>(null);
export const review = signal<LineReview | null>(null);
export const label = signal(newLabel());
export const notebook = signal(new Notebook(tree.value, label.value));
/** Counts the changes inside the tree, whose nodes are changed in place. */
export const edits = signal(0);

/** The last review that was finished, which is kept until another is. */
let finished: LineReview | null = null;
/** Of the file's other games. */
let otherReviews: Study["reviews"] = [];
let queue: Promise<unknown> = Promise.resolve();
let indexing = new AbortController();
let waitingWrite: ReturnType<typeof setTimeout> | undefined;
let closeError = () => {};

/** Resolves to undefined when it failed, which the user has been told. */
export function inTurn<T>(change: () => Promise<T>): Promise<T | undefined> {
  const result = queue.then(change).catch((error) => {
    closeError();
    closeError = fail(error);
    return undefined;
  });
  queue = result;
  return result;
}

/** Open something new. What was open stays on the shelf. */
export const open = (file: Requests["files.read"]["params"], marks?: Marks) =>
  openWith(() => engine.request("files.read", file), marks);

export function openWith<Games extends { records: GameRecord[] }>(
  read: () => Promise<Games>,
  { name = "", ...marks }: Marks = {},
) {
  return inTurn(async () => {
    const games = await read();
    const [first] = games.records;
    const isEmpty = first.nodes.length === 1 && !marks.id;
    const fresh = { ...newLabel(titleOf(first) || name), ...(isEmpty && { id: BLANK }), ...marks };
    await load({ records: games.records, reviews: [] }, fresh, true);
    store();
    return games;
  });
}

export const resume = (kept: Label) =>
  inTurn(async () => {
    flush();
    const stored = await contentOf(kept.id);
    if (stored) await load(stored, kept);
    return Boolean(stored);
  });

/** Which of the file's games to show. */
export const chooseGame = (game: number) =>
  inTurn(() => load(content(), { ...label.value, game }, true));

/** `choose` says where to go from the current node. */
export const go = (choose: (from: TreeNode) => TreeNode | null | undefined) =>
  inTurn(async () => {
    const next = choose(node.value);
    if (next && next !== node.value && tree.value.holds(next))
      show(next, await describe(tree.value, next));
    return true;
  });

/** Step into the first of these moves. Those that are new are added. */
export const play = (...moves: string[]) =>
  inTurn(() => {
    const forks = new Set([node.value]);
    for (const fork of forks)
      for (const child of fork.children)
        if (moves[child.number - node.value.number - 1] === child.point) forks.add(child);
    return edit({ action: "play", moves }, forks);
  });

/** A comment or the labels of the node on the board. */
export function annotate(changes: Pick<TreeNode["data"], "comment" | "properties">) {
  if (!facts.value) return;
  node.value.data = { ...node.value.data, ...changes };
  notebook.value.touch(node.value, facts.value);
  edited();
}

export const setStanding = (standing: Facts["standing"]) =>
  inTurn(() => edit({ action: "judge", standing }, new Set()));

export const promote = () => inTurn(() => edit({ action: "promote" }, new Set(node.value.path())));

/** Delete the current node and all that follows it. Resolves to a way to undo that. */
export const remove = () =>
  inTurn(async () => {
    const [gone, reviewed, from] = [node.value, review.value, tree.value];
    const { parent } = gone;
    if (!parent) return undefined;
    const place = parent.children.indexOf(gone);
    await edit({ action: "delete" }, new Set([parent]));
    return () =>
      go(() => {
        if (from !== tree.value) return null;
        parent.children.splice(place, 0, gone);
        if (reviewed && from.holds(reviewed.end)) review.value ??= reviewed;
        edited();
        return gone;
      });
  });

/** Go on in a changed copy of the open game. The original stays on the shelf. */
export const openCopy = (
  copy: "turned" | "rule",
  change: (record: GameRecord) => Promise<GameRecord>,
) =>
  inTurn(async () => {
    const changed = await change(tree.value.flatten().record);
    const old = label.value;
    const isReusable = old.copy === copy && !finished && !old.edited;
    const next = isReusable ? old : { ...newLabel(old.title), copy, route: node.value.route() };
    await load({ records: [changed], reviews: [] }, next);
    store();
    return true;
  });

export function setReview(next: LineReview) {
  if (!tree.value.holds(next.end)) return;
  review.value = next;
  if (!next.complete) return;
  finished = next;
  label.value = { ...label.value, reviewed: true };
  store();
}

export function content(): Study {
  const { game } = label.value;
  const reviews = [...otherReviews];
  if (finished && tree.value.holds(finished.end)) {
    const { end, ...kept } = finished;
    reviews.push({ ...kept, game, route: end.route() });
  }
  return { records: records.value.with(game, tree.value.flatten().record), reviews };
}

/** Write now what was waiting for a pause. */
export function flush() {
  if (waitingWrite !== undefined) store();
}

/** `atEnd` shows the end of the game, not the label's place. */
async function load(study: Study, next: Label, atEnd = false) {
  const game = study.records[next.game] ? next.game : 0;
  const loaded = new Tree(study.records[game]);
  // A library of openings has no last move worth showing.
  const isLibrary = loaded.root.end().path().length * 10 < study.records[game].nodes.length;
  const shown = !atEnd ? loaded.follow(next.route) : isLibrary ? loaded.root : loaded.root.end();
  const described = await describe(loaded, shown);
  const own = study.reviews.find((each) => each.game === game);
  const isSame = next.id === label.value.id;
  flush();
  closeError();
  otherReviews = study.reviews.filter((each) => each !== own);
  finished = own ? { ...own, end: loaded.follow(own.route) } : null;
  batch(() => {
    records.value = study.records;
    tree.value = loaded;
    label.value = { ...next, game, ...(isSame && { revision: label.value.revision }) };
    review.value = finished;
    notebook.value = new Notebook(loaded, label.value);
    show(shown, described);
  });
  indexing.abort();
  indexing = new AbortController();
  notebook.value.index(indexing.signal).then((found) => {
    if (!found || loaded !== tree.value) return;
    shelveNotes(label.value, notebook.value.all());
    edits.value++;
  }, fail);
}

const describe = (whole: Tree, at: TreeNode) =>
  engine.request("tree.node", whole.excerpt(at).params);

/** Have the engine make a change at the current node. It may concern the children of `forks`. */
async function edit(
  change: Omit<Requests["tree.edit"]["params"], "record" | "node">,
  forks: Set<TreeNode>,
) {
  const { params, adopt } = tree.value.excerpt(node.value, forks);
  const answer = await engine.request("tree.edit", { ...params, ...change });
  const end = tree.value.root.end();
  batch(() => {
    const next = adopt(answer);
    if (end !== tree.value.root.end()) label.value = { ...label.value, source: undefined };
    if (change.action === "judge") notebook.value.touch(next, answer.facts);
    if (review.value && !tree.value.holds(review.value.end)) review.value = null;
    show(next, answer.facts);
    if (change.action !== "play" || answer.origins.includes(null)) edited();
  });
}

function show(next: TreeNode, described: Facts) {
  batch(() => {
    node.value = next;
    facts.value = described;
    label.value = stamped();
    if (label.value.id !== BLANK) relabel(label.value);
  });
}

function edited() {
  label.value = { ...label.value, edited: true };
  edits.value++;
  clearTimeout(waitingWrite);
  if (records.value.reduce((sum, { nodes }) => sum + nodes.length, 0) < LARGE) store();
  else waitingWrite = setTimeout(store, PAUSE_MS);
}

function store() {
  clearTimeout(waitingWrite);
  waitingWrite = undefined;
  batch(() => {
    label.value = shelve(stamped(), content());
    shelveNotes(label.value, notebook.value.all());
  });
}

function stamped(): Label {
  const end = tree.value.root.end();
  const line = end
    .path()
    .flatMap(({ point }) => point ?? [])
    .slice(0, NAMING_MOVES)
    .join("");
  const position = facts.value?.position ?? label.value.position;
  return {
    ...label.value,
    route: node.value.route(),
    position,
    time: Date.now(),
    moves: end.number,
    line,
  };
}
