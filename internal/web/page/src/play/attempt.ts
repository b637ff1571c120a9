// One person's go at a challenge. It has one solution, so comparing with that says all that a hint needs.

import type { Placement } from "../model";
import { cellNumber, covered } from "../picture";
import type { Challenge } from "./api";

export interface Attempt {
  /** What the player has laid, besides what is given. */
  readonly laid: readonly Placement[];
  readonly past: readonly (readonly Placement[])[];
  /** How many times a hint has helped. */
  readonly hints: number;
  /** It has been solved, even if it was then started again. */
  readonly solved: boolean;
}

/** What differs between pieces and cards, as far as judging goes. */
export interface Likeness {
  /** The same for placements that can stand in for each other. */
  readonly lookOf: (placement: Placement) => string;
  /** Ways to fill a placement's cells with what is not yet on the board. */
  readonly rivals: (placement: Placement, onBoard: readonly Placement[]) => readonly Placement[];
}

export const fresh: Attempt = { laid: [], past: [], hints: 0, solved: false };

const mostUndone = 200;

export function moved(attempt: Attempt, laid: readonly Placement[]): Attempt {
  return { ...attempt, laid, past: [...attempt.past, attempt.laid].slice(-mostUndone) };
}

export function undone(attempt: Attempt): Attempt {
  return { ...attempt, laid: attempt.past.at(-1) ?? attempt.laid, past: attempt.past.slice(0, -1) };
}

export interface Standing {
  /** What is laid and is no part of the solution. */
  readonly wrong: readonly Placement[];
  /** What the solution has and the board lacks. */
  readonly lacking: readonly Placement[];
  readonly isSolved: boolean;
}

export function judge({ lookOf }: Likeness, challenge: Challenge, laid: readonly Placement[]): Standing {
  const right = new Set(challenge.solution.map(lookOf));
  const onBoard = new Set([...challenge.laid, ...laid].map(lookOf));
  const wrong = laid.filter((placement) => !right.has(lookOf(placement)));
  const lacking = challenge.solution.filter((placement) => !onBoard.has(lookOf(placement)));
  return { wrong, lacking, isSolved: wrong.length + lacking.length === 0 };
}

/** Where its first cell comes in reading order. */
const rank = (placement: Placement) => Math.min(...covered(placement).map(cellNumber));

/** The piece for the first empty cell, which lies in a corner of the gap and on its floor. Nothing that is laid may be wrong. */
export function nextPiece(likeness: Likeness, challenge: Challenge, laid: readonly Placement[]): Placement | undefined {
  const [next] = judge(likeness, challenge, laid).lacking.toSorted((a, b) => rank(a) - rank(b));
  if (!next) return undefined;
  // The player may have used the solution's own piece in place of its twin.
  return likeness.rivals(next, [...challenge.laid, ...laid]).find((rival) => likeness.lookOf(rival) === likeness.lookOf(next));
}

const levels = [
  [4, "Starter"],
  [12, "Easy"],
  [40, "Medium"],
  [200, "Hard"],
] as const;

/** A grade is about how many pieces a careful person lays. */
export const levelOf = (grade: number) => levels.find(([most]) => grade <= most)?.[1] ?? "Expert";
