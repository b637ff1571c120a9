// What is known about the open puzzle: exactly one of these states, each with its grounds.

import type { Fault, Progress } from "../model";
import { isCount, type Outcome, type Question } from "./result";
import type { Runner } from "./runner";
import type { Workspace } from "./workspace";

export type Status =
  | { readonly state: "searching"; readonly question: Question; readonly progress?: Progress }
  /** A search ended without its answer. What was known before it, or found on its way, still stands. */
  | { readonly state: "failed"; readonly question: Question; readonly message: string; readonly known?: Outcome }
  /** The server could not be asked about the last edit. */
  | { readonly state: "unchecked"; readonly message: string }
  | { readonly state: "opening" }
  | { readonly state: "faulty"; readonly fault: Fault }
  /** The user's own layout is a solution. */
  | { readonly state: "complete" }
  /** The layout on the board is from before the last edit. */
  | { readonly state: "outdated" }
  | { readonly state: "answered"; readonly outcome: Outcome; readonly lastSolution: boolean }
  | { readonly state: "unasked" };

export function statusOf(
  { current, failure: unchecked }: Pick<Workspace, "current" | "failure">,
  { search, failure, solutions }: Pick<Runner, "search" | "failure" | "solutions">,
): Status {
  const { puzzle, fault, facts, behind, result } = current;
  const known = result?.outdated ? undefined : result?.latest;
  if (search) return { state: "searching", question: search.question, progress: search.progress };
  if (failure) return { state: "failed", ...failure, known };
  if (unchecked) return { state: "unchecked", message: unchecked };
  if (fault) return { state: "faulty", fault };
  if (!puzzle) return { state: "opening" };
  if (facts?.complete && !behind && !isCount(known?.question) && known?.question !== "apart") return { state: "complete" };
  if (result?.outdated) return { state: "outdated" };
  if (known) return { state: "answered", outcome: known, lastSolution: result?.total === String(solutions.index + 1) };
  return { state: "unasked" };
}
