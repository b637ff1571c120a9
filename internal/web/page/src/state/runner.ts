import * as api from "../api";
import { Halted, messageOf, OutOfMemory, Unreachable } from "../faults";
import type { Answer, Progress } from "../model";
import { program } from "../static/program";
import { Observable } from "./observable";
import { isCount, type Outcome, type Question, standing, withOutcome } from "./result";
import { Solutions } from "./solutions";
import { sourceFor, type Version } from "./version";
import type { Workspace } from "./workspace";

export interface Search {
  readonly question: Question;
  readonly controller: AbortController;
  id?: string;
  progress?: Progress;
}

/** A search that ended without its answer. */
export interface Failure {
  readonly question: Question;
  readonly message: string;
  readonly outOfMemory: boolean;
}

const verbs = {
  solve: "solve",
  "best fit": "solve",
  hint: "hint",
  count: "count",
  more: "list",
  apart: "solve",
  "count apart": "count",
  missing: "missing",
} as const;

/** How long a count that nobody asked for may take, to say how many solutions there are to step through. */
const glanceSeconds = 1;

/** How long Solve looks for another solution, before it leaves the one that is shown. */
const anotherSeconds = 1;

/** Solving it again should then give another. */
function showsSolution({ puzzle, result }: Version): boolean {
  const drawn = standing(result)?.drawn;
  const isToy = puzzle?.job === "pack" || puzzle?.job === "match";
  return isToy && drawn?.question === "solve" && drawn.answer.status === "solved";
}

/** Any wait for the solver to load is no part of a search's time. */
const secondsSince = (asked: number) => (performance.now() - Math.max(asked, program.loadedAt ?? 0)) / 1000;

/** Runs one search at a time, and gives what it finds to the version that it was asked about. An edit ends it. */
export class Runner extends Observable {
  search: Search | undefined;
  failure: Failure | undefined;
  solutions = new Solutions();
  /** The time limit. With none, the server chooses. */
  seconds: number | undefined;
  private seed = 0;
  private lifetime = new AbortController();

  constructor(private readonly workspace: Workspace) {
    super();
    let { revision } = workspace;
    workspace.subscribe(() => {
      if (workspace.revision === revision) return;
      revision = workspace.revision;
      this.lifetime.abort();
      this.lifetime = new AbortController();
      this.search = this.failure = undefined;
      this.restartSolutions();
    });
  }

  ask(question: Exclude<Question, "more" | "recolor">): Promise<void> {
    if (question === "solve" && showsSolution(this.workspace.current)) return this.pickAnother();
    return this.run(question, (outcome) => {
      this.record(outcome);
      if (!isCount(question)) this.restartSolutions();
    });
  }

  /** Shows a random solution. It joins those to step through, so that Previous still leads to the others. */
  private pickAnother(): Promise<void> {
    const take = (outcome: Outcome) => {
      const { answer } = outcome;
      if (answer.status === "solved") this.solutions.index = this.solutions.add(answer, this.workspace.current.puzzle);
      this.record(outcome);
    };
    return this.run("solve", take, { random: true, seed: ++this.seed, seconds: anotherSeconds });
  }

  /** Shows the solution with this index, and looks for more if it is not yet known. */
  async step(index: number) {
    const { solutions } = this;
    const show = () => {
      const answer = solutions.known[index];
      if (!answer) return false;
      solutions.index = index;
      this.record({ question: "solve", answer });
      return true;
    };
    this.failure = undefined;
    let waiting = !show();
    this.notify();
    if (!waiting || this.search) return;
    await this.run("more", ({ answer }) => {
      if (answer.status === "solved") {
        solutions.add(answer, this.workspace.current.puzzle);
        waiting &&= !show();
      } else if (waiting) this.record({ question: "more", answer });
      else this.recordTotal(answer.total);
    });
    if (this.solutions === solutions && !waiting && this.workspace.current.result?.total === undefined) await this.glance();
  }

  /**
   * Gives the time limit, the status and Stop to a search that is not of the puzzle's text. Returns the last of
   * each kind of line, even if the solver had to be halted, or nothing if an edit or another search ended it.
   */
  async follow<Line extends api.SearchEvent>(
    question: Question,
    start: (seconds: number | undefined, signal: AbortSignal) => AsyncGenerator<Line[]>,
  ): Promise<Partial<Line> | undefined> {
    const { search, signal } = this.begin(question);
    const known: Partial<Line> = {};
    try {
      for await (const lines of start(this.seconds, signal)) {
        Object.assign(known, ...lines);
        Object.assign(search, { id: known.search, progress: known.progress });
        this.notify();
      }
      if (!known.answer) throw new Unreachable();
    } catch (error) {
      if (!signal.aborted && !(error instanceof Halted)) throw error;
    } finally {
      this.end(search);
    }
    return signal.aborted ? undefined : known;
  }

  async stop() {
    const { search } = this;
    // If the request fails, the search's own stream is about to say how it ended.
    if (search?.id !== undefined) return api.stop(search.id).catch(() => {});
    this.hangUp();
  }

  /** Ends the search without waiting for its last word. */
  hangUp() {
    const { search } = this;
    if (!search) return;
    search.controller.abort();
    this.search = undefined;
    if (search.question !== "recolor") this.record({ question: search.question, answer: { status: "stopped" } });
    this.notify();
  }

  private record(outcome: Outcome) {
    this.workspace.answer(withOutcome(this.workspace.current.result, outcome));
  }

  private recordTotal(total: string | undefined) {
    const { result } = this.workspace.current;
    if (result && total !== undefined) this.workspace.answer({ ...result, total });
  }

  private restartSolutions() {
    const drawn = standing(this.workspace.current.result)?.drawn;
    this.solutions = new Solutions(drawn?.question === "solve" && drawn.answer.status === "solved" ? drawn.answer : undefined);
    this.notify();
  }

  private async run(question: keyof typeof verbs, take: (outcome: Outcome) => void, options?: Partial<api.SearchRequest>) {
    const { search, signal } = this.begin(question);
    try {
      const version = await this.workspace.settled();
      if (version.fault) return; // which the status names
      const max = question === "more" ? this.solutions.wanted : undefined;
      const apart = question === "apart" || question === "count apart" || undefined;
      const table = version.puzzle?.table;
      const verb = table?.smallest ? ("smallest" as const) : verbs[question];
      const request = {
        ...(await sourceFor(version, question)),
        verb,
        max,
        apart,
        compact: table && true,
        seconds: this.seconds,
        ...options,
      };
      const asked = performance.now();
      let finished = false;
      let whole: Answer | undefined;
      for await (const events of api.search(request, signal)) {
        signal.throwIfAborted();
        for (const { search: id, progress, best, solution, answer } of events) {
          search.id ??= id;
          search.progress = progress ?? search.progress;
          if (best) this.record({ question, answer: best });
          whole ??= solution;
          if (answer) take({ question, answer, solution: whole, seconds: secondsSince(asked) });
          // Each solution of a list is an answer too, but not its last.
          finished ||= answer !== undefined && (question !== "more" || answer.status !== "solved");
        }
        this.notify();
      }
      if (!finished) throw new Unreachable();
    } catch (error) {
      if (signal.aborted) return;
      const message = messageOf(error);
      if (error instanceof Halted) {
        const { found, seconds } = search.progress ?? {};
        take({ question, answer: { status: "stopped", reason: message, found }, seconds });
      } else this.failure = { question, message, outOfMemory: error instanceof OutOfMemory };
    } finally {
      this.end(search);
    }
  }

  private begin(question: Question) {
    this.search?.controller.abort();
    const search: Search = { question, controller: new AbortController() };
    this.search = search;
    this.failure = undefined;
    this.notify();
    return { search, signal: AbortSignal.any([this.lifetime.signal, search.controller.signal]) };
  }

  private end(search: Search) {
    if (this.search === search) this.search = undefined;
    this.notify();
  }

  private async glance() {
    const { text, format } = this.workspace.current;
    const { signal } = this.lifetime;
    try {
      for await (const events of api.search({ text, format, verb: "count", seconds: glanceSeconds }, signal)) {
        signal.throwIfAborted();
        this.recordTotal(events.at(-1)?.answer?.total);
      }
    } catch {
      // The total stays unknown until Count is pressed.
    }
  }
}
