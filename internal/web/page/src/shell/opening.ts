// The ways in which a puzzle comes to be the open one.

import * as api from "../api";
import { closeDialog } from "../dialog";
import { messageOf } from "../faults";
import type { Draft } from "../model";
import { recall } from "../state/local";
import { caughtUp, type Upload, uploadOf, type Version, versionOf } from "../state/version";
import { newWork, type Work } from "../state/work";
import { sentence } from "../wording";
import { sourceIn } from "./link";
import { attempt, library, notices, openKey, runner, workspace } from "./session";

const firstExample = "pentominoes-6x10";

/** Counts the requests to open something, so that a slow one cannot replace a later one. */
let requests = 0;

/** Reports whether the task gave a work, and that is now open. */
async function open(task: () => Promise<Work | undefined>): Promise<boolean> {
  const request = ++requests;
  const work = await task();
  if (work && request === requests) workspace.open(work);
  return work === workspace.work;
}

async function openNew(task: () => Promise<Work>): Promise<boolean> {
  const opened = await open(task);
  if (opened) library.keep(workspace.work);
  return opened;
}

export function openStored(id: string): Promise<boolean> {
  return open(() => library.load(id));
}

/** Opens an example or a blank puzzle, which joins My puzzles once it is edited. */
export function openExample(task: () => Draft | Promise<Draft>): Promise<boolean> {
  return openNew(async () => newWork(await caughtUp(versionOf(await task())), false));
}

/** Opens work that needs no reading. */
export function openVersion(version: Version, listed: boolean): Promise<boolean> {
  return openNew(async () => newWork(version, listed));
}

/** Opens the puzzle of a file or a link, which joins My puzzles unless it is there already. */
export function openOwn(task: () => Promise<Draft>, from?: Upload): Promise<boolean> {
  return openNew(async () => {
    const version = await caughtUp(versionOf(await task()));
    const upload = from && { ...from, ...(await uploadOf(from.file, from.options)) };
    const known = await library.find(version.text);
    if (!known) return newWork({ ...version, upload }, true);
    return { ...known, current: { ...known.current, upload: upload ?? known.current.upload } };
  });
}

/** Opens the puzzle that was changed last or, if there is none, solves an example. */
export async function openLatest() {
  const request = requests;
  const [latest] = await library.list();
  if (request !== requests || (latest && (await openStored(latest.id)))) return;
  if (await openExample(() => api.example(firstExample))) runner.ask("solve");
}

async function resume() {
  const pointer = recall(openKey, "sessionStorage");
  const own = pointer && (await library.load(library.idOf(JSON.parse(pointer))));
  if (requests > 0 || workspace.revision > 0) return; // the user has begun already
  if (own) workspace.open(own);
  else await openLatest();
}

async function openLink(otherwise?: () => Promise<void>) {
  closeDialog();
  const fragment = location.hash;
  history.replaceState(null, "", location.pathname); // or a reload would put the link's puzzle over later edits
  try {
    const source = await sourceIn(fragment);
    await openOwn(async () => source);
  } catch (error) {
    await otherwise?.();
    notices.show("opening", { text: sentence(messageOf(error)), failed: true, until: "opening" });
  }
}

export function start() {
  addEventListener("hashchange", () => location.hash && attempt(openLink));
  attempt(async () => {
    await library.recover().catch((error: unknown) => {
      notices.show("store", { text: `Stored puzzles could not be read: ${messageOf(error)}`, failed: true });
    });
    await (location.hash ? openLink(resume) : resume());
  });
}
