// The browser's database of puzzles. docs/page.md describes its form.

import type { DBSchema } from "idb";
import { connector } from "./database";
import { type Attachments, isTextBehind, newest, titleOf, type Upload, type Version } from "./version";
import { randomId, stampOf, type Work } from "./work";

/** What the list needs to know of a puzzle. */
export interface Entry {
  readonly id: string;
  readonly title: string;
  readonly listed: boolean;
  readonly stamp: string;
  /** When it was last stored, in milliseconds since 1970. */
  readonly changed: number;
  /** The length of its text. */
  readonly length: number;
  /** Names its file. */
  readonly file?: string;
  /** The keys of those of its attachments that are stored. */
  readonly attached?: readonly string[];
  /** It is drawn when the list first shows the puzzle. */
  readonly picture?: Blob;
}

/** A version as it is stored. Its files are stored apart, since they are large and seldom change. */
type Step = Omit<Version, "upload" | "attachments"> & {
  readonly upload?: Omit<Upload, "file"> & { readonly file: string };
  readonly attached?: readonly string[];
};

/** A work with nothing in it that JSON cannot hold. */
export interface Snapshot extends Omit<Work, "past" | "current"> {
  readonly entry: Omit<Entry, "id" | "listed" | "stamp">;
  readonly steps: readonly Step[];
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  steps: { key: string; value: readonly Step[] };
  /** An upload is under its puzzle's id, and an attachment under that and its own key. */
  files: { key: string; value: Pick<File, "name" | "lastModified"> & { readonly content: Blob } };
}

const tables = ["entries", "steps", "files"] as const;
/** Every edit stores the history anew, so it is shorter than the one in memory. */
const storedHistory = { steps: 20, weight: 1_000_000 };

const nameOf = ({ name, size, lastModified }: File) => `${size}/${lastModified}/${name}`;
const placeOf = (id: string, key: string) => `${id}/${key}`;
const plainName = (stored: string) => stored.split("/").slice(2).join("/");

/** The drawing is stored only where the text cannot give it back. */
function stepOf({ puzzle, facts, upload, attachments, ...version }: Version): Step {
  if (attachments) return { ...version, attached: Object.keys(attachments) };
  const needed = version.fault || isTextBehind(version) || puzzle?.table;
  const forms = needed ? { puzzle, facts } : ({ edited: "text", behind: true } as const);
  return { ...version, ...forms, upload: upload && { ...upload, file: nameOf(upload.file) } };
}

function attachmentsAmong(contents: ReadonlyMap<string, Blob | undefined>, keys: readonly string[]): Attachments {
  return Object.fromEntries(keys.map((key) => [key, contents.get(key)]).filter(([, content]) => content));
}

export function snapshotOf({ past, current, ...work }: Work): Snapshot {
  const steps = [...newest(past, storedHistory), current].map(stepOf);
  const file = steps.at(-1)?.upload?.file;
  return { ...work, steps, entry: { title: titleOf(current), changed: Date.now(), length: current.text.length, file } };
}

export class Store {
  private readonly database = connector<Schema>("inlay", (database) => {
    database.createObjectStore("entries", { keyPath: "id" });
    database.createObjectStore("steps");
    database.createObjectStore("files");
  });

  async entries(): Promise<Entry[]> {
    return (await this.database()).getAll("entries");
  }

  async load(id: string): Promise<Work | undefined> {
    const transaction = (await this.database()).transaction(tables);
    const [entry, steps = [], stored] = await Promise.all([
      transaction.objectStore("entries").get(id),
      transaction.objectStore("steps").get(id),
      transaction.objectStore("files").get(id),
    ]);
    const file = stored && new File([stored.content], stored.name, { lastModified: stored.lastModified });
    const contentOf = async (key: string) =>
      [key, (await transaction.objectStore("files").get(placeOf(id, key)))?.content] as const;
    const contents = new Map(await Promise.all((entry?.attached ?? []).map(contentOf)));
    const past = steps.map(({ upload, attached, ...step }): Version => {
      if (attached) return { ...step, attachments: attachmentsAmong(contents, attached) };
      if (file && upload?.file === nameOf(file)) return { ...step, upload: { ...upload, file } };
      return upload ? { ...step, lostFile: plainName(upload.file) } : step;
    });
    const current = past.pop();
    return entry && current && { id, opening: randomId(), base: entry.stamp, edits: 0, listed: entry.listed, past, current };
  }

  /** Returns the id under which the work was stored. It is a new one if another tab has changed the puzzle meanwhile. */
  async save(snapshot: Snapshot, file?: File, attachments: Attachments = {}): Promise<string> {
    const { opening, base, listed } = snapshot;
    const transaction = (await this.database()).transaction(tables, "readwrite");
    const entries = transaction.objectStore("entries");
    const files = transaction.objectStore("files");
    const write = async () => {
      const before = await entries.get(snapshot.id);
      const changedElsewhere = before && before.stamp !== base && !before.stamp.startsWith(opening);
      const id = changedElsewhere ? randomId() : snapshot.id;
      const fileIsNew = file && (changedElsewhere || before?.file !== snapshot.entry.file);
      const held = new Set(changedElsewhere ? [] : before?.attached);
      const wanted = new Set(snapshot.steps.flatMap((step) => step.attached ?? []));
      const added = Object.entries(attachments).filter(([key]) => wanted.has(key) && !held.has(key));
      const attached = [...wanted].filter((key) => held.has(key) || key in attachments);
      await Promise.all([
        ...added.map(([key, content]) => files.put({ name: key, lastModified: 0, content }, placeOf(id, key))),
        ...[...held].filter((key) => !wanted.has(key)).map((key) => files.delete(placeOf(id, key))),
        entries.put({ ...snapshot.entry, id, listed, attached, stamp: stampOf(snapshot) }),
        transaction.objectStore("steps").put(snapshot.steps, id),
        fileIsNew && files.put({ name: file.name, lastModified: file.lastModified, content: file }, id),
      ]);
      return id;
    };
    const [id] = await Promise.all([write(), transaction.done]);
    return id;
  }

  /** Gives an entry its picture, unless it has changed since. */
  async illustrate({ id, changed }: Entry, picture: Blob) {
    const { store, done } = (await this.database()).transaction("entries", "readwrite");
    const entry = await store.get(id);
    await Promise.all([entry?.changed === changed && store.put({ ...entry, picture }), done]);
  }

  async remove(id: string, when: (entry: Entry) => boolean = () => true) {
    const transaction = (await this.database()).transaction(tables, "readwrite");
    const entry = await transaction.objectStore("entries").get(id);
    const deleteAll = ({ attached = [] }: Entry) => [
      ...tables.map((table) => transaction.objectStore(table).delete(id)),
      ...attached.map((key) => transaction.objectStore("files").delete(placeOf(id, key))),
    ];
    const deletions = entry && when(entry) ? deleteAll(entry) : [];
    await Promise.all([...deletions, transaction.done]);
  }
}
