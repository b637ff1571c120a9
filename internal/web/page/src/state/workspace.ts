import { messageOf } from "../faults";
import type { Puzzle } from "../model";
import { Observable } from "./observable";
import { outdated, type Result } from "./result";
import { caughtUp, newest, retitled, type Upload, type Version } from "./version";
import { newWork, type Work } from "./work";

export interface EditOptions {
  /** Edits in a row with the same stroke are undone as one. */
  readonly stroke?: string;
  /** The layout stays on the board, marked as outdated. */
  readonly keepLayout?: boolean;
  /** The file that the puzzle is now made from. */
  readonly upload?: Upload;
}

/** Long enough that fast typing is read once, and short enough to seem at once. */
const settleMilliseconds = 120;
const history = { steps: 200, weight: 40_000_000 };

/** The puzzle that is open in this tab, in both its forms, with its history. */
export class Workspace extends Observable {
  /** Until a puzzle is opened, an empty text to type in. */
  work: Work = newWork({ text: "", format: "toml", edited: "text", behind: false }, false);
  future: Version[] = [];
  /** Grows with every edit and opening, but not with an answer or when one form catches up with the other. */
  revision = 0;
  /** Why the form that is behind could not catch up. The next use tries again. */
  failure: string | undefined;
  private stroke: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private catchingUp: { readonly revision: number; readonly done: Promise<void> } | undefined;

  get current(): Version {
    return this.work.current;
  }

  open(work: Work) {
    this.future = [];
    this.show(work);
  }

  draw(puzzle: Puzzle, { stroke, keepLayout, upload = this.current.upload }: EditOptions = {}) {
    const result = keepLayout ? outdated(this.current.result) : undefined;
    this.record({ ...this.current, puzzle, title: puzzle.title, upload, result, edited: "drawing", behind: true }, stroke);
  }

  type(text: string, stroke: string) {
    this.record({ ...this.current, text, result: undefined, edited: "text", behind: true }, stroke);
  }

  rename(title: string) {
    this.record(retitled(this.current, title));
  }

  /** An answer is part of its version, so Undo brings it back, but it is no step of its own. */
  answer(result: Result | undefined) {
    this.amend({ ...this.current, result });
  }

  undo() {
    const { past, current } = this.work;
    const earlier = past.at(-1);
    if (!earlier) return;
    this.future.push(current);
    this.edit(past.slice(0, -1), earlier);
  }

  redo() {
    const later = this.future.pop();
    if (later) this.edit([...this.work.past, this.current], later);
  }

  /** The current version, once its two forms agree. */
  async settled(): Promise<Version> {
    while (this.current.behind) {
      if (this.catchingUp?.revision !== this.revision) this.catchingUp = { revision: this.revision, done: this.catchUp() };
      await this.catchingUp.done;
    }
    return this.current;
  }

  record(version: Version, stroke?: string) {
    const sameStep = this.revision === 0 || (stroke !== undefined && stroke === this.stroke);
    this.future = [];
    this.edit(sameStep ? this.work.past : newest([...this.work.past, this.current], history), version, stroke);
  }

  private edit(past: readonly Version[], current: Version, stroke?: string) {
    this.show({ ...this.work, past, current, listed: true, edits: this.work.edits + 1 }, stroke);
  }

  private show(work: Work, stroke?: string) {
    this.work = work;
    this.stroke = stroke;
    this.failure = undefined;
    this.revision++;
    clearTimeout(this.timer);
    const { puzzle, text } = work.current;
    this.timer = setTimeout(() => this.settled().catch(() => {}), puzzle && text ? settleMilliseconds : 0); // failure says why
    this.notify();
  }

  /** Changes the version without an edit. */
  amend(current: Version) {
    this.work = { ...this.work, current };
    this.notify();
  }

  private async catchUp() {
    const { revision } = this;
    try {
      const version = await caughtUp(this.current);
      if (revision !== this.revision) return;
      this.failure = undefined;
      this.amend({ ...version, result: this.current.result });
    } catch (error) {
      if (revision !== this.revision) return;
      this.failure = messageOf(error);
      this.catchingUp = undefined;
      this.notify();
      throw error;
    }
  }
}
