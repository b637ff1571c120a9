import { type Source, stop } from "../api";
import { messageOf, Refusal, Unreachable } from "../faults";
import type { Facts, Puzzle } from "../model";
import type { Paper } from "../paper";
import { save, stemOf } from "../shell/save";
import { Observable } from "../state/observable";
import { retitled, titleOf, type Version } from "../state/version";
import { reasonOf } from "../verdict";
import { sentence } from "../wording";
import * as api from "./api";
import type { Attempt } from "./attempt";
import { type ChallengeSet, keep, load, type Saved } from "./store";

/** A puzzle as it was when play began. */
export interface Toy extends Version {
  readonly puzzle: Puzzle;
  readonly facts: Facts;
}

interface Task {
  readonly doing: string;
  readonly controller: AbortController;
  /** The search that is under way. */
  search?: string;
  stopped?: boolean;
  isSlow?: boolean;
}

export const setSize = 12;
/** In seconds: how long a player waits for better challenges, and when a search is said to be slow. */
const [patience, slowSeconds] = [5, 2];

/** The challenges of one puzzle, with the one task at a time that makes more of them, or their booklet. */
export class Session extends Observable {
  saved: Saved = { sets: [], seed: 0, played: 0 };
  /** How often another tab's moves have been taken up. */
  arrivals = 0;
  task: Task | undefined;
  /** Why the last task gave less than it was asked for. */
  shortfall: string | undefined;
  /** The same task could end otherwise. */
  mayRetry = false;
  unsaved = false;
  private ended = false;
  private readonly source: Source;
  /** The text without its title, so that renaming a puzzle keeps its games. */
  private readonly key: string;

  constructor(readonly toy: Toy) {
    super();
    this.source = { text: toy.text, format: toy.format };
    this.key = retitled(toy, "").text;
  }

  get set(): ChallengeSet | undefined {
    return this.saved.sets[this.saved.seed];
  }

  /** Takes up what was kept, and the challenge that was open too if play is resumed. */
  async begin(resumed: boolean) {
    const saved = await load(this.key).catch(() => undefined); // the first change tells of a store that is blocked
    if (!saved) return this.showSet(0);
    this.saved = { ...saved, open: resumed ? saved.open : undefined };
    this.notify();
  }

  /** Takes up what another tab has played meanwhile, which the next move here would otherwise write over. */
  async catchUp() {
    const latest = await load(this.key).catch(() => undefined);
    if (!latest || latest.played <= this.saved.played) return;
    this.saved = { ...this.saved, sets: latest.sets, played: latest.played };
    this.arrivals++;
    this.notify();
  }

  open(index: number | undefined) {
    this.change({ open: index });
  }

  record(index: number, attempt: Attempt) {
    const { set, saved } = this;
    if (set) this.change({ sets: saved.sets.with(saved.seed, { ...set, attempts: { ...set.attempts, [index]: attempt } }) });
  }

  /** Shows the set that a seed makes. Seeds are taken in order. */
  async showSet(seed: number) {
    this.shortfall = undefined;
    if (this.saved.sets[seed]) return this.change({ seed });
    await this.run("Making challenges…", async (task) => {
      const made = await this.make(task, { count: setSize, seed, patience });
      const { sets } = this.saved; // another tab may have made it meanwhile
      this.change({ sets: sets[seed] ? sets : [...sets, { ...made, attempts: {} }], seed });
    });
  }

  /** A booklet of as many challenges as are shown has those very ones. */
  async download(count: number, paper: Paper) {
    const { set, saved } = this;
    await this.run("Making the booklet…", async (task) => {
      const { challenges } = set?.challenges.length === count ? set : await this.make(task, { count, seed: saved.seed });
      const file = await api.booklet(this.source, challenges, paper, task.controller.signal);
      save(file, `${stemOf(titleOf(this.toy))}-challenges.pdf`);
      if (challenges.length < count) this.shortfall = `The booklet has the ${challenges.length} that were found.`;
    });
  }

  /** A search that is stopped still gives what it has. */
  stop() {
    const { task } = this;
    if (!task) return;
    task.stopped = true;
    if (task.search === undefined) task.controller.abort();
    else stop(task.search).catch(() => {}); // its own stream is about to say how it ended
  }

  /** Cancels the task, and starts no other. */
  end() {
    this.ended = true;
    this.task?.controller.abort();
  }

  private async make(task: Task, order: api.Order): Promise<api.Made> {
    for await (const events of api.challenges(this.source, order, task.controller.signal)) {
      for (const { search, progress, answer } of events) {
        task.search = answer ? undefined : (search ?? task.search);
        task.isSlow ||= (progress?.seconds ?? 0) > slowSeconds;
        if (answer?.challenges?.length) return answer;
        if (answer) throw new Refusal({ message: whyNone(answer) });
      }
      this.notify();
    }
    throw new Unreachable();
  }

  private async run(doing: string, work: (task: Task) => Promise<void>) {
    if (this.task || this.ended) return;
    const task: Task = { doing, controller: new AbortController() };
    this.task = task;
    this.shortfall = undefined;
    this.notify();
    try {
      await work(task);
    } catch (error) {
      this.shortfall = task.stopped ? "Stopped, with nothing to show yet." : sentence(messageOf(error));
      this.mayRetry = task.stopped || !(error instanceof Refusal && error.lasting);
    }
    this.task = undefined;
    this.notify();
  }

  private change(change: Partial<Saved>) {
    this.saved = { ...this.saved, ...change, played: Date.now() };
    this.notify();
    const tell = (unsaved: boolean) => {
      if (unsaved === this.unsaved) return;
      this.unsaved = unsaved;
      this.notify();
    };
    keep(this.key, this.saved).then(
      () => tell(false),
      () => tell(true),
    );
  }
}

function whyNone(answer: api.Made): string {
  const reason = reasonOf(answer);
  return answer.status === "impossible"
    ? `This puzzle has no solution, and so no challenges. ${reason}`
    : `There are no challenges. ${reason}`;
}
