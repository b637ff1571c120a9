import { messageOf } from "../faults";
import { recall, recallAll, remember } from "./local";
import { Observable } from "./observable";
import { releasedKey, releasedWorks } from "./released";
import { type Entry, type Snapshot, Store, snapshotOf } from "./store";
import { type Attachments, caughtUp, isTextBehind } from "./version";
import { stampOf, type Work } from "./work";

const rescueKey = "inlay.unsaved.2.";
/** An example that a tab left behind is stored this long, in case the tab is restored. */
const unlistedMilliseconds = 30 * 24 * 60 * 60 * 1000;

function attachmentsOf({ past, current }: Work): Attachments {
  return Object.assign({}, ...[...past, current].map(({ attachments }) => attachments));
}

/** My puzzles. What the store has not taken yet, or will not take, is held here, so it lasts as long as the tab. */
export class Library extends Observable {
  /** Why the store does not take what it is given. */
  failure: string | undefined;
  /** The works that were stored as copies, since another tab had changed their puzzles: each one's id, by its opening. */
  readonly copies = new Map<string, string>();
  private readonly unsaved = new Map<string, Work>();
  private saving = Promise.resolve();

  constructor(private readonly store = new Store()) {
    super();
  }

  idOf({ id, opening }: Pick<Work, "id" | "opening">): string {
    return this.copies.get(opening) ?? id;
  }

  /** Stores the work, after those given before. Never fails: see failure. */
  keep(work: Work): Promise<void> {
    this.unsaved.set(work.opening, work);
    this.saving = this.saving.then(() => this.saveAll());
    return this.saving;
  }

  /** The latest first. */
  async list(): Promise<Entry[]> {
    await this.saving;
    const stored = await this.store.entries().catch(() => []); // keep reports a store that is blocked
    const held = [...this.unsaved.values()].map((work) => ({
      ...snapshotOf(work).entry,
      id: this.idOf(work),
      listed: work.listed,
      stamp: stampOf(work),
    }));
    const entries = new Map([...stored, ...held].map((entry) => [entry.id, entry]));
    return [...entries.values()].filter(({ listed }) => listed).sort((a, b) => b.changed - a.changed);
  }

  async load(id: string): Promise<Work | undefined> {
    await this.saving;
    return this.held(id) ?? (await this.store.load(id).catch(() => undefined));
  }

  /** The puzzle with this very text, so that a file or a link that is opened twice is listed once. */
  async find(text: string): Promise<Work | undefined> {
    for (const { id } of (await this.list()).filter(({ length }) => length === text.length)) {
      const work = await this.load(id);
      if (work?.current.text === text && !isTextBehind(work.current)) return work;
    }
  }

  async remove(id: string) {
    await this.saving;
    const held = this.held(id);
    if (held) this.unsaved.delete(held.opening);
    await this.store.remove(id).catch((error: unknown) => (held ? undefined : Promise.reject(error)));
    await this.saveAll(); // there may be room now
  }

  /** Drops an example that was never edited, here or in another tab. */
  async leave(work: Work) {
    if (work.listed) return;
    this.unsaved.delete(work.opening);
    await this.saving;
    await this.store.remove(this.idOf(work), ({ listed }) => !listed).catch(() => {}); // it expires anyway
  }

  illustrate(entry: Entry, picture: Blob): Promise<void> {
    return this.store.illustrate(entry, picture).catch(() => {}); // it can be drawn again
  }

  /** A closing page cannot wait for the database, so what is left goes to localStorage. Reports whether all of it did. */
  rescue(): boolean {
    const left = [...this.unsaved.values()].filter(({ listed }) => listed || !this.failure);
    const taken = left.map((work) => remember(rescueKey + work.opening, JSON.stringify(this.snapshotOf(work))));
    // Photographs do not go there, and those from a phone's camera may be nowhere else.
    return taken.every(Boolean) && !(this.failure && left.some(({ current }) => current.album?.photos.length));
  }

  /** Takes in what closing pages and the first release left in localStorage. Each key stays until its puzzles are stored. */
  async recover() {
    for (const [key, value] of recallAll(rescueKey)) {
      await this.save(JSON.parse(value));
      remember(key, undefined);
    }
    const released = recall(releasedKey);
    for (const work of releasedWorks(released ?? "[]")) {
      const current = await caughtUp(work.current);
      if (!(await this.find(current.text))) await this.keep({ ...work, current });
    }
    if (released && !this.failure) remember(releasedKey, undefined);
    const expired = ({ listed, changed }: Entry) => !listed && changed < Date.now() - unlistedMilliseconds;
    for (const { id } of (await this.store.entries()).filter(expired)) await this.store.remove(id, expired);
  }

  private held(id: string): Work | undefined {
    return [...this.unsaved.values()].findLast((work) => this.idOf(work) === id);
  }

  private snapshotOf(work: Work): Snapshot {
    return { ...snapshotOf(work), id: this.idOf(work) };
  }

  private async save(snapshot: Snapshot, file?: File, attachments?: Attachments) {
    const id = await this.store.save(snapshot, file, attachments);
    if (id !== snapshot.id) this.copies.set(snapshot.opening, id);
  }

  private async saveAll() {
    let failure: string | undefined;
    for (const [opening, work] of [...this.unsaved]) {
      try {
        await this.save(this.snapshotOf(work), work.current.upload?.file, attachmentsOf(work));
        if (this.unsaved.get(opening) === work) this.unsaved.delete(opening);
        remember(rescueKey + opening, undefined);
      } catch (error) {
        failure = messageOf(error);
      }
    }
    this.failure = failure;
    this.notify();
  }
}
