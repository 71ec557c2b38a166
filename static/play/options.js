// What a new game offers. It is listed here because the sheet opens before the engine has loaded;
// a test holds it equal to the engine's own lists.

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

export const RULES = ["freestyle", "standard", "renju"];
export const SIZES = range(5, 22);
export const LEVELS = range(1, 8).map((level) => `level-${level}`);
export const ALGORITHMS = [
  "alphabeta",
  "mcts",
  "classic-greedy",
  "classic-flat",
  "classic-uct",
  "classic-guided-uct",
  "classic-minimax",
  "classic-alphabeta",
  "classic-alphabeta-rollouts",
];
export const TIMES = [0.1, 0.3, 1, 2, 5, 10, 30, 60];
