import { useEffect, useState } from "preact/hooks";
import { CloseButton, closeDialog, Dialog } from "../dialog";
import { messageOf } from "../faults";
import type { Entry } from "../state/store";
import { retitled, titleOf } from "../state/version";
import { newWork, type Work } from "../state/work";
import { sentence } from "../wording";
import { exportAll } from "./archive";
import { openLatest, openStored } from "./opening";
import { Portrait } from "./portrait";
import { library, workspace } from "./session";
import { Renamable } from "./title";
import "./my-puzzles.css";

/** What was deleted can be brought back for as long as the tab is open. */
const deleted = new Map<string, { readonly entry: Entry; readonly work: Work }>();

const isOpen = ({ id }: Entry) => library.idOf(workspace.work) === id;

async function workOf(entry: Entry): Promise<Work> {
  const work = isOpen(entry) ? workspace.work : await library.load(entry.id);
  if (!work) throw new Error(`“${entry.title}” was deleted in another tab`);
  return work;
}

async function rename(entry: Entry, title: string) {
  if (isOpen(entry)) return workspace.rename(title);
  const work = await workOf(entry);
  await library.keep({ ...work, current: retitled(work.current, title), edits: work.edits + 1 });
}

async function copy(entry: Entry) {
  const { current } = await workOf(entry);
  await library.keep(newWork(retitled(current, `${titleOf(current)} (copy)`), true));
}

async function remove(entry: Entry) {
  const work = await workOf(entry);
  await library.remove(entry.id);
  deleted.set(entry.id, { entry, work });
  if (isOpen(entry)) await openLatest();
}

async function bringBack({ id }: Entry) {
  const work = deleted.get(id)?.work;
  if (work) await library.keep(work);
  deleted.delete(id);
}

export function MyPuzzles() {
  const [shown, setShown] = useState(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setShown(true)}>
        My puzzles
      </button>
      {shown && <Shelf onClose={() => setShown(false)} />}
    </>
  );
}

/** Rows keep their places while the list is open, so that none moves from under the pointer. */
async function listed(earlier: readonly Entry[] = []): Promise<Entry[]> {
  const stored = await library.list();
  for (const { id } of stored) deleted.delete(id);
  const entries = [...stored, ...[...deleted.values()].map(({ entry }) => entry)];
  const places = new Map(earlier.map(({ id }, place) => [id, place]));
  return entries.sort((a, b) => (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1) || b.changed - a.changed);
}

function Shelf({ onClose }: { onClose: () => void }) {
  const [entries, setEntries] = useState<readonly Entry[]>();
  const [failure, setFailure] = useState("");

  useEffect(() => void listed().then(setEntries), []);

  async function attempt(task: () => Promise<unknown>) {
    setFailure("");
    await task().catch((error: unknown) => setFailure(sentence(messageOf(error))));
    setEntries(await listed(entries));
  }

  async function reopen(entry: Entry) {
    if (isOpen(entry) || (await openStored(entry.id))) closeDialog();
    else await workOf(entry); // which says why not
  }

  const kept = entries?.filter(({ id }) => !deleted.has(id));
  return (
    <Dialog class="my-puzzles" aria-label="My puzzles" onClose={onClose}>
      <div class="top">
        <h2>My puzzles</h2>
        <button type="button" disabled={!kept?.length} onClick={() => attempt(exportAll)}>
          Export all
        </button>
        <CloseButton />
      </div>
      {failure && (
        <p class="notice failed" role="alert">
          {failure}
        </p>
      )}
      <p class="muted">Each puzzle that you edit, or open from a file or a link, is kept in this browser with its answer.</p>
      {entries?.length === 0 && <p>There are none yet.</p>}
      <ul>
        {entries?.map((entry) => (
          <li key={entry.id} aria-current={isOpen(entry)}>
            {deleted.has(entry.id) ? (
              <Deleted entry={entry} onUndo={() => attempt(() => bringBack(entry))} />
            ) : (
              <Row entry={entry} attempt={attempt} onOpen={() => attempt(() => reopen(entry))} />
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function Deleted({ entry, onUndo }: { entry: Entry; onUndo: () => void }) {
  return (
    <>
      <p class="muted" role="status">
        “{entry.title}” is deleted.
      </p>
      <button type="button" aria-label={`Undo deleting ${entry.title}`} onClick={onUndo}>
        Undo
      </button>
    </>
  );
}

function Row({ entry, attempt, onOpen }: { entry: Entry; attempt: (task: () => Promise<void>) => void; onOpen: () => void }) {
  const { title, changed } = entry;
  const when = new Date(changed).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const note = isOpen(entry) ? `${when} · open here` : when;
  return (
    <>
      <Renamable title={title} label={`Rename ${title}`} onRename={(entered) => attempt(() => rename(entry, entered))}>
        <button type="button" class="puzzle" aria-label={`Open ${title} ${note}`} onClick={onOpen}>
          <Portrait entry={entry} />
          <span>
            <b>{title}</b> <small class="muted">{note}</small>
          </span>
        </button>
      </Renamable>
      <button type="button" aria-label={`Copy ${title}`} onClick={() => attempt(() => copy(entry))}>
        Copy
      </button>
      <button type="button" aria-label={`Delete ${title}`} onClick={() => attempt(() => remove(entry))}>
        Delete
      </button>
    </>
  );
}
