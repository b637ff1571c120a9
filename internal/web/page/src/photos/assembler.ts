// The work on the open album, one task at a time: each photograph is looked at as it arrives, and all are assembled on request.

import { messageOf, OutOfMemory, Refusal } from "../faults";
import { save, stemOf } from "../shell/save";
import { notices, workspace } from "../shell/session";
import { Observable } from "../state/observable";
import { type AlbumVersion, type Attachments, isAlbum } from "../state/version";
import { randomId } from "../state/work";
import { filesToAssemble, lookedAt, unseenIn } from "./album";
import * as api from "./api";
import { amend, offerInstead } from "./editing";
import type { Finished, Photo, Progress } from "./model";

interface Task {
  /** The one that is being looked at. */
  readonly photo?: Photo;
  readonly stillServes: (version: AlbumVersion) => boolean;
  readonly stopper: AbortController;
  progress?: Progress;
}

interface Order {
  readonly drawing?: api.Drawing;
}

type Look = { readonly changes: Partial<Photo>; readonly added?: Attachments };

async function lookAt(photo: Photo, { album, attachments }: AlbumVersion, signal: AbortSignal): Promise<Look> {
  const content = attachments?.[photo.original];
  if (!content) return { changes: { fault: "the page closed before it was stored" } };
  try {
    const { findings, copy } = await api.findPieces(new File([content], photo.name), album.settings, signal);
    const key = randomId();
    return { changes: { findings, copy: key }, added: { [key]: copy } };
  } catch (error) {
    if (error instanceof Refusal && error.lasting) return { changes: { fault: error.message } };
    if (error instanceof OutOfMemory) return { changes: { fault: "the browser has too little memory for so many pixels" } };
    throw error;
  }
}

const placesIn = (finished?: Finished) => String(finished?.answer.placements.map(({ piece, at }) => [piece, at]));

class Assembler extends Observable {
  task: Task | undefined;
  /** What to do once every photograph has been looked at. */
  order: Order | undefined;
  /** Nothing is begun until the user acts again. */
  halt: { readonly failure?: string } | undefined;
  /** Undo may go back to a time before a photograph was looked at. */
  private readonly looks = new Map<string, Look>();
  private opening = "";
  private text = "";

  constructor() {
    super();
    workspace.subscribe(() => this.follow());
    this.follow();
  }

  ask(order: Order = {}) {
    [this.order, this.halt] = [order, undefined];
    notices.show("edit", undefined); // it asks for this
    this.follow();
  }

  stop(failure?: string) {
    this.task?.stopper.abort();
    [this.task, this.order, this.halt] = [undefined, undefined, { failure }];
    this.notify();
  }

  private follow() {
    const { current, opening } = workspace.work;
    const isOther = opening !== this.opening;
    if (isOther) this.looks.clear();
    if (isOther || current.text !== this.text) this.order = this.halt = undefined;
    [this.opening, this.text] = [opening, current.text];
    if (this.task && (isOther || !isAlbum(current) || !this.task.stillServes(current))) {
      this.task.stopper.abort();
      this.task = undefined;
    }
    if (!this.task && !this.halt && isAlbum(current)) this.beginNext(current);
    this.notify();
  }

  private beginNext(version: AlbumVersion) {
    const [photo] = unseenIn(version);
    if (version.album.toAssemble) {
      this.order = {};
      amend(() => ({ toAssemble: undefined }));
    } else if (photo) this.look(photo, version);
    else if (this.order) this.assemble(this.order, version);
  }

  /** The work returns what to do with its result, which is dropped if the task was given up meanwhile. */
  private begin(about: Omit<Task, "stopper">, work: (task: Task) => Promise<() => void>) {
    const task = { ...about, stopper: new AbortController() };
    this.task = task;
    work(task).then(
      (conclude) => {
        if (this.task !== task) return;
        this.task = undefined;
        conclude();
        this.follow();
      },
      (error: unknown) => this.task === task && this.stop(messageOf(error)),
    );
  }

  private look(photo: Photo, version: AlbumVersion) {
    const { tile } = version.album.settings;
    const stillServes = ({ album }: AlbumVersion) =>
      album.settings.tile === tile && album.photos.some(({ original }) => original === photo.original);
    this.begin({ photo, stillServes }, async ({ stopper }) => {
      const key = `${photo.original} ${tile}`;
      const look = this.looks.get(key) ?? (await lookAt(photo, version, stopper.signal));
      this.looks.set(key, look);
      return () => amend((album) => lookedAt(album, photo, look.changes), look.added);
    });
  }

  private assemble(order: Order, version: AlbumVersion) {
    const { album, text, title = "" } = version;
    this.begin({ stillServes: (now) => now.text === text }, async (task) => {
      const files = filesToAssemble(version);
      if (files.length === 0) throw new Error("none of the files can be used");
      const { finished, drawing } = await api.assemble(
        files,
        { ...album.settings, ...order.drawing },
        task.stopper.signal,
        (progress) => {
          task.progress = progress;
          this.notify();
        },
      );
      return () => {
        this.order = undefined;
        if (!drawing) return amend(() => ({ finished }));
        save(drawing, `${stemOf(title)}.${order.drawing?.draw}`);
        // A drawing is of a new assembly, which differs only if a limit cut either short, or Inlay has changed.
        if (placesIn(finished) !== placesIn(album.finished)) offerInstead(finished);
      };
    });
  }
}

export const assembler = new Assembler();
