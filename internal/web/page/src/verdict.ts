// What the status line says of a search and of its answer.

import { describe } from "./faults";
import type { Answer, Goal, Progress, Puzzle } from "./model";
import { hasLayout, isCount, type Outcome, type Question } from "./state/result";
import type { Status } from "./state/status";
import { folder } from "./static/release";
import { counted, duration, figure, percent, sentence } from "./wording";

/** A headline that says what is known, and the details. */
export interface Verdict {
  readonly tone: "good" | "bad" | "open" | "none";
  readonly headline: string;
  readonly detail: string;
}

/** A list of parts asks for the most that fits or the smallest board. Its values are areas in steps, which tell a person nothing. */
export type Aim = Goal | "most" | "smallest";

export function aimOf(puzzle: Puzzle | undefined, goal: Goal): Aim {
  if (puzzle?.table?.smallest) return "smallest";
  return puzzle?.table && goal === "fullest" ? "most" : goal;
}

/** They fit together, but may not come apart. */
const assemblies = (count: string) => counted(count, "assembly", "assemblies");

const solutions = (count: string) => counted(count, "solution");

/** How the advice that ends a reason is followed on the page, by its setting. */
const means: Record<string, string> = {
  goal: " with Best fit",
  leave: ", by clicking on the board",
  memory: folder ? ", by installing Inlay" : "",
};

export const wantsMemory = ({ remedy }: Pick<Answer, "remedy">) => remedy?.settings[0] === "memory";

export function reasonOf({ reason = "", remedy }: Pick<Answer, "reason" | "remedy">): string {
  return sentence(reason + (means[remedy?.settings[0] ?? ""] ?? ""));
}

function valueInWords(value: number, goal: Aim): string {
  if (goal === "fewest") return counted(value, "piece");
  if (goal === "fullest") return `${counted(value, "cell")} covered`;
  return `${goal === "cheapest" ? "Cost" : "Score"} ${figure(value)}`;
}

function standing({ value, bound }: Answer | Progress, goal: Aim): string[] {
  if (value === undefined) return [];
  const best = valueInWords(value, goal);
  if (bound === undefined) return [best];
  const gap = value === bound ? "0%" : percent(Math.abs(value - bound), Math.max(Math.abs(value), Math.abs(bound)));
  if (goal === "most" || goal === "smallest") return [`Within ${gap} of the best possible`];
  return [best, `bound ${figure(bound)}`, `gap ${gap}`];
}

/** How much of a count is done. Other searches restart or end at their first find, so their share says nothing. */
export function shareDone(question: Question, progress: Progress | undefined): number | undefined {
  return (isCount(question) || question === "apart") && progress?.share ? Math.min(progress.share, 0.99) : undefined;
}

export function progressInWords(question: Question, progress: Progress, goal: Aim): string {
  const named = question === "apart" || question === "count apart" ? assemblies : solutions;
  const found = progress.found && progress.found !== "0" ? [named(progress.found)] : [];
  const share = shareDone(question, progress);
  const done = share ? [`about ${Math.floor(share * 100)}% searched`] : [];
  return [...found, ...standing(progress, goal), ...done, duration(progress.seconds)].join(" · ");
}

const searches: Record<Question, { readonly running: string; readonly failed: string; readonly stopped: string }> = {
  solve: { running: "Solving…", failed: "The search failed.", stopped: "A solution may still exist." },
  "best fit": { running: "Fitting…", failed: "The search failed.", stopped: "No layout was found in the time." },
  hint: { running: "Looking for a hint…", failed: "No hint.", stopped: "This position may still be finished." },
  missing: { running: "Looking for what is missing…", failed: "The search failed.", stopped: "No plan was found in the time." },
  recolor: {
    running: "Choosing colours and plates within the stock…",
    failed: "The search failed.",
    stopped: "The mosaic has the nearest colours.",
  },
  count: { running: "Counting…", failed: "Not counted.", stopped: "The count is unfinished." },
  more: { running: "Looking for more…", failed: "The search for more failed.", stopped: "There may be more solutions." },
  apart: { running: "Taking apart…", failed: "Not taken apart.", stopped: "An assembly that comes apart may still exist." },
  "count apart": { running: "Counting…", failed: "Not counted.", stopped: "The count is unfinished." },
};

function verdict(tone: Verdict["tone"], headline: string, ...details: (string | false | undefined)[]): Verdict {
  return { tone, headline, detail: details.filter(Boolean).join(" ") };
}

export function verdictOn(status: Status, goal: Aim): Verdict {
  switch (status.state) {
    case "searching":
      return verdict("open", searches[status.question].running);
    case "failed": {
      const known = status.known && verdictOnAnswer(status.known, goal);
      const why = sentence(status.message);
      if (known && status.known?.question === status.question && status.known.answer.status === "feasible") {
        return verdict("open", known.headline, known.detail, why);
      }
      return verdict("bad", searches[status.question].failed, why, known && `From before: ${known.headline}`, known?.detail);
    }
    case "unchecked":
      return verdict("bad", "Not checked.", sentence(status.message));
    case "opening":
      return verdict("none", "", "Opening…");
    case "faulty":
      return verdict("open", "Not ready.", sentence(describe(status.fault)));
    case "complete":
      return verdict("good", "Complete.", "What lies on the board is a solution.");
    case "outdated":
      return verdict("open", "Changed.", "The layout on the board is from before your change.");
    case "answered":
      return verdictOnAnswer(status.outcome, goal, status.lastSolution);
    case "unasked":
      return verdict("none", "", "Draw or type a puzzle, then solve it.");
  }
}

/** Such as "Of 7 distinct assemblies, 1 comes apart." */
function shareApart({ apart, distinct, total = "0" }: Answer): string | undefined {
  if (apart === undefined) return undefined;
  if ((distinct ?? total) === "1") return "There is no other assembly.";
  const all = distinct ? `${figure(distinct)} distinct` : figure(total);
  return `Of ${all} assemblies, ${figure(apart)} ${apart === "1" ? "comes" : "come"} apart.`;
}

/** For an answer with moves, or a count in which something comes apart. */
function verdictOnTakingApart(answer: Answer, reason: string): Verdict {
  const { status, moves, level, apart = "1" } = answer;
  const tone = status === "feasible" ? "open" : "good";
  if (!level) return verdict(tone, "Nothing has to come apart.", "It is one piece, or one group.", reason);
  const headline = `Comes apart by slides, at level ${level}.`;
  const inAll = moves && `It takes ${counted(moves.length, "move")} in all.`;
  return verdict(tone, headline, inAll, shareApart(answer), apart !== "1" && "None has a higher level.", reason);
}

function verdictOnAnswer({ question, answer }: Outcome, puzzlesGoal: Aim, lastSolution = false): Verdict {
  const goal = question === "best fit" ? "best" : puzzlesGoal;
  const reason = reasonOf(answer);
  if (answer.evidence?.kind === "locked") return verdict("bad", "Locked.", reason);
  if (answer.moves || Number(answer.apart) > 0) return verdictOnTakingApart(answer, reason);
  if (question === "missing" && hasLayout(answer) && reason)
    return verdict("open", "Short of stock.", reason, "They are listed under the picture.");
  switch (answer.status) {
    case "solved":
      if (goal === "smallest") return verdict("good", "Optimal.", "It is proved that none is smaller.");
      if (question === "hint") return verdict("good", "This position can be finished.");
      return verdict("good", "Solved.", lastSolution && "There are no more solutions.");
    case "optimal":
      if (goal === "most") return verdict("good", "Optimal.", "It is proved that no layout is fuller.");
      return verdict("good", "Optimal.", `${standing(answer, goal)[0]}, and it is proved that nothing is better.`, reason);
    case "feasible":
      return verdict(
        "open",
        "Best so far.",
        `${standing(answer, goal).join(", ")}. A better answer may exist.`,
        wantsMemory(answer) && reason,
      );
    case "counted": {
      const total = answer.total ?? "0";
      const distinct = answer.distinct && total !== "0" ? `${figure(answer.distinct)} distinct, apart from symmetry.` : reason;
      return verdict(
        total === "0" ? "bad" : "good",
        `${solutions(total)}.`,
        question === "more" ? "There are no more." : distinct,
      );
    }
    case "impossible":
      return verdict("bad", answer.evidence?.kind === "misplaced" ? "A dead end." : "Impossible.", reason);
    case "stopped": {
      if (answer.total) {
        return verdict("open", `${solutions(answer.total)}.`, reason, "The distinct count is unfinished.");
      }
      const found = question === "count" && answer.found && answer.found !== "0";
      return verdict("open", "Stopped.", reason, found ? `At least ${solutions(answer.found)}.` : searches[question].stopped);
    }
  }
}
