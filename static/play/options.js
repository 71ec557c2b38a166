// What a new game offers. It is listed here because the sheet opens before the engine has loaded;
// a test holds it equal to the engine's own lists.

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

export const RULES = ["freestyle", "standard", "renju"];
export const SIZES = range(5, 22);
export const COMMON_SIZES = [15, 19, 20, 13, 9];
export const LEVELS = range(1, 12).map((level) => `level-${level}`);
export const DEFAULT_LEVEL = "level-5";
export const ALGORITHMS = [
  "mcts",
  "alphabeta",
  "classic-greedy",
  "classic-flat",
  "classic-uct",
  "classic-guided-uct",
  "classic-puct",
  "classic-minimax",
  "classic-alphabeta",
  "classic-alphabeta-rollouts",
];
export const TIMES = [0.1, 0.3, 1, 2, 5, 10, 30, 60];

/**
 * The rule that each opening rule is made for, and the smallest board that it fits.
 * @type {Record<string, [rule: string, size: number]>}
 */
export const OPENING_RULES = {
  free: ["freestyle", 5],
  swap2: ["freestyle", 5],
  swap: ["freestyle", 5],
  pro: ["freestyle", 9],
  "long-pro": ["freestyle", 9],
  rif: ["renju", 9],
  yamaguchi: ["renju", 9],
  "soosyrv-8": ["renju", 9],
  "taraguchi-10": ["renju", 9],
};

/** Minutes for the game, and seconds more for each turn. */
export const CLOCKS = [
  [1, 0],
  [3, 0],
  [3, 2],
  [5, 0],
  [5, 3],
  [10, 0],
  [10, 5],
  [15, 10],
  [30, 0],
  [30, 30],
].map(([minutes, increment]) => ({ base: minutes * 60, increment }));

export const PRESETS = {
  casual: { rule: "freestyle", size: 15, opening: "free", clock: null },
  gomoku: { rule: "standard", size: 15, opening: "swap2", clock: { base: 600, increment: 5 } },
  renju: { rule: "renju", size: 15, opening: "soosyrv-8", clock: { base: 600, increment: 5 } },
};
