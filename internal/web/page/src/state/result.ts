// What searches have found about one version of a puzzle.

import type { Answer } from "../model";

/**
 * What the user can ask. "more" looks for further solutions to step through, "apart" for the moves of an assembly,
 * "missing" for a mosaic's tiling that may go past its stock, and "recolor" for colours that keep within it.
 */
export type Question = "solve" | "best fit" | "hint" | "count" | "more" | "apart" | "count apart" | "missing" | "recolor";

export const isCount = (question: Question | undefined) => question === "count" || question === "count apart";

export interface Outcome {
  readonly question: Question;
  readonly answer: Answer;
  /** How long the search took, if it came to its end. */
  readonly seconds?: number;
  /** The whole solution of which a hint shows a part. */
  readonly solution?: Answer;
}

/** The answer as a file should hold it, so that it passes the check against its puzzle. */
export function wholeAnswer({ question, answer, solution }: Outcome): Answer | undefined {
  return question === "hint" ? solution : answer;
}

export const hasLayout = ({ placements, options }: Answer) => Boolean(placements?.length || options?.length);

export interface Result {
  readonly latest: Outcome;
  /** The layout on the board, or the reason why there is none. It outlasts a count. */
  readonly drawn?: Outcome;
  /** How many solutions there are. */
  readonly total?: string;
  readonly hidden?: boolean;
  /** It answers an earlier version, and is kept only to be looked at. */
  readonly outdated?: boolean;
}

/** The result, unless it is about another version. */
export function standing(result: Result | undefined): Result | undefined {
  return result?.outdated ? undefined : result;
}

export function withOutcome(result: Result | undefined, outcome: Outcome): Result {
  const known = standing(result);
  const { question, answer } = outcome;
  if (isCount(question) || question === "more") {
    const drawn = answer.evidence ? outcome : known?.drawn;
    const total = question === "count apart" ? undefined : answer.total; // which tells groups apart, and may be higher
    return { ...known, latest: outcome, drawn, total: total ?? known?.total };
  }
  const best = known?.drawn && saysMore(known.drawn, outcome) ? known.drawn : outcome;
  return { latest: best, drawn: best, total: known?.total };
}

/** A search that is cut short must not replace what a longer one found. */
function saysMore({ question, answer: earlier }: Outcome, { question: asked, answer: later }: Outcome): boolean {
  if (question !== asked || earlier.status === "stopped") return false;
  if (later.status === "stopped") return true;
  if (later.status !== "feasible") return false;
  if (earlier.status !== "feasible") return true;
  if (asked === "apart") return (earlier.level ?? 0) > (later.level ?? 0);
  const { value = 0, bound = value } = later;
  const gain = (earlier.value ?? value) - value;
  return bound > value ? gain > 0 : gain < 0;
}

/** The same layout, to stay on the board through an edit. */
export function outdated(result: Result | undefined): Result | undefined {
  return result?.drawn && { latest: result.drawn, drawn: result.drawn, hidden: result.hidden, outdated: true };
}
