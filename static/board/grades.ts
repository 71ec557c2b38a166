// How a candidate compares with the best one. Discs, table and legend all take their colour here.

import type { Candidate } from "./types.ts";
export type Grade = keyof typeof GRADES;

// Two blues against a yellow and an orange, so a dark and a light one on each side: no common
// colour blindness confuses any two of them, and none looks like a stone.
export const GRADES = {
  best: { fill: "#1259c3", ink: "#ffffff" },
  close: { fill: "#8fcdff", ink: "#0a1f38" },
  worse: { fill: "#ffe373", ink: "#3a1c00" },
  bad: { fill: "#f0793d", ink: "#260d00" },
};

/** At even chances these gaps are about 9 and 25 points of win rate. */
const [CLOSE, WORSE] = [0.35, 1.1];

/** Log-odds keep moves apart at either end: 99% against 97% is as wide a gap as 50% against 25%. */
const logOdds = (rate: number) => Math.log((rate + 0.002) / (1.002 - rate));

const gap = (candidate: Candidate, best: Candidate): number => {
  const [own, top] = [candidate.proven ?? 0, best.proven ?? 0];
  // Between two wins the quicker is better, and between two losses the slower.
  if (own * top > 0) return Math.min(Math.abs(Math.log(own / top)), own > 0 ? WORSE : Infinity);
  if (own < 0) return Infinity;
  if (candidate.win_rate === null || best.win_rate === null)
    return Math.log((best.visits + 1) / (candidate.visits + 1)) / 2;
  const behind = logOdds(best.win_rate) - logOdds(candidate.win_rate);
  // Beside a proved win, no estimate is close, and a likely win is no disaster.
  return top > 0 && candidate.win_rate > 0.9 ? WORSE : behind;
};

export const gradeOf = (candidate: Candidate, best: Candidate): Grade => {
  if (candidate === best) return "best";
  const behind = gap(candidate, best);
  if (behind <= CLOSE) return "close";
  return behind <= WORSE ? "worse" : "bad";
};

/** The candidates that have a value of their own to show, best first. */
export const valued = (candidates: Candidate[]) =>
  candidates.filter(
    ({ at_most: bound, visits, proven, win_rate: rate }, rank) =>
      rank === 0 || (!bound && (visits > 0 || proven || rate !== null)),
  );
