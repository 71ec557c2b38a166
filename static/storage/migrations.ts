// The history of every stored format. To change one, append a step: version 1 goes through all of
// its steps, version 2 through all but the first, and so on. They are all here, and not with their
// views, because a restore needs them before any view has loaded.

type Step = (old: never) => unknown;

function withOpeningRule({ swap2, ...old }: { swap2: boolean }) {
  return { ...old, opening: swap2 ? "swap2" : "free", clock: null };
}

function withSeats(old: { swap2: boolean; actions: string[] }) {
  // Version 1 left it to the reader to see from Swap2's choices who holds which colour.
  const swapped = old.actions.includes(
    old.actions.includes("place-two") ? "take-white" : "take-black",
  );
  return {
    ...withOpeningRule(old),
    friend: null,
    times: [],
    tries: [],
    since: null,
    help: ["unknown"],
    seat: null,
    colours: swapped ? ["white", "black"] : ["black", "white"],
    left: [null, null],
  };
}

interface GameV2 {
  players: ({ algorithm: string } | null)[];
  actions: string[];
  help: string[];
  start: { size: number };
}

/** Version 2 had no choice: a game against a level was rated unless there was help in it. */
function withRated(old: GameV2) {
  const { players, actions, help, start } = old;
  const level = players[1 - players.indexOf(null)]?.algorithm.startsWith("level-") ?? false;
  return { ...old, rated: level && actions.length > 0 && !help.length && start.size >= 15 };
}

/** Version 1 had a switch for each of a disc's two numbers. With both off it showed no search. */
const withHelpSwitch = ({ visits, ...old }: { visits?: boolean; rates?: boolean }) =>
  old.rates === false && visits === false ? { ...old, rates: true, help: false } : old;

/** Version 1 held one review for a whole file, with no summary and no refutations. */
function withReviewByGame({ records, review }: { records: unknown; review?: { moves: object[] } }) {
  if (!review) return { records, reviews: [] };
  const moves = review.moves.map((move) => ({ ...move, refuted: [] }));
  return { records, reviews: [{ ...review, moves, decisions: [], players: [] }] };
}

/** By the name of a value, or by "KIND:". */
export const STEPS = new Map<string, Step[]>([
  ["game:", [withSeats, withRated]],
  ["analysis:", [withReviewByGame]],
  ["setup", [withOpeningRule]],
  ["preferences", [withHelpSwitch]],
]);
