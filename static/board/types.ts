// What a board can be told to show. Points travel as names, such as "h8".

export type Colour = "black" | "white";

export type Position = {
  size: number;
  rule: string;
  /** such as "h8i9" */
  moves: string;
  /** set-up stones */
  black: string;
  /** set-up stones */
  white: string;
  /** who moves first after the set-up */
  first: Colour;
};

export type Stone = { point: string; colour: Colour; number?: number | null };

export type Mark = {
  point: string;
  shape: "cross" | "ring" | "square" | "triangle" | "dot" | "label";
  tone?: "danger" | "good" | "info";
  /** what a label shows */
  text?: string;
  /** what a screen reader says */
  description?: string;
};

/** Round stones in a line. */
export type Outline = { points: string[]; tone: NonNullable<Mark["tone"]> };

/** A move that a search is weighing, seen by the side that plays it. */
export type Candidate = {
  move: string;
  win_rate: number | null;
  visits: number;
  /** N: wins with its Nth stone; -N: the opponent does */
  proven?: number | null;
  /** the win rate is only an upper bound */
  at_most?: boolean;
  /** it has too few visits to be trusted */
  uncertain?: boolean;
  /** moves that equal it by symmetry */
  twins?: string[];
  line?: string[];
};

export type BoardState = {
  size: number;
  /** whether the page around the board is dark */
  dark: boolean;
  /** a few words in the top margin */
  caption: string;
  stones: Stone[];
  /** whether stones show their move numbers */
  numbers: boolean;
  last: string | null;
  winningLine: string[];
  /** the colour of the stone under the cursor */
  turn: Colour | null;
  /** points to shade */
  area: string[];
  /** stones that are proposed, not played */
  offers: Stone[];
  /** a line that has not been played */
  ghosts: Stone[];
  marks: Mark[];
  outlines: Outline[];
  /** best first */
  candidates: Candidate[];
  /** a disc's main number, and its only one on a small board */
  lead: "rates" | "visits";
  /** a weight for each point, as [y][x] */
  heat: number[][] | null;
};

/** Everything that a board writes or says. */
export type BoardWords = {
  /** its accessible name */
  label: (size: number) => string;
  /** what is on a point */
  content: (content: Colour | "empty" | "last") => string;
  /** the short mark of a proved candidate */
  proof: (proven: number) => string;
  visits: (visits: number) => string;
};

export type BoardOptions = {
  /** of the canvas */
  id?: string;
  /** a click, a second tap, Enter or Space */
  onPoint?: (point: string) => void;
  /** also a first tap and a long press */
  onHover?: (point: string | null, awaitsSecondTap: boolean) => void;
  /** to draw in, in place of a new one */
  element?: HTMLElement;
  /** whether a tap only previews, until it is repeated */
  confirmTouch?: boolean;
};
