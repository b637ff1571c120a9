// The changes to the open album.

import { openVersion } from "../shell/opening";
import { notices, workspace } from "../shell/session";
import { offerUndo } from "../shell/undo";
import { type AlbumVersion, type Attachments, isAlbum } from "../state/version";
import { blank, withAlbum, withFiles, without } from "./album";
import type { Album, Finished, Photo } from "./model";
import { turnedAlbum } from "./turn";

/** No picture that can be read is larger, but a film that is dropped among them may be. */
const mostBytes = 256 << 20;

/** Copies the files, since the browser can no longer read one that has changed on the disk. */
async function copied(files: readonly File[]): Promise<{ copies: File[]; tell: () => void }> {
  const copies: File[] = [];
  const left: string[] = [];
  for (const file of files) {
    const content = file.size <= mostBytes && (await file.arrayBuffer().catch(() => undefined));
    if (content) copies.push(new File([content], file.name));
    else left.push(file.name);
  }
  const text = `Left out, as a folder, or a file that is gone or too large for a picture: ${left.join(", ")}.`;
  return { copies, tell: () => left.length > 0 && notices.show("opening", { text, failed: true, until: "opening" }) };
}

const inOrder = (files: readonly File[]) => files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));

/** With no files, it joins My puzzles once it is edited. */
export async function openAlbum(files: readonly File[]) {
  const { copies, tell } = await copied(inOrder(files));
  await openVersion(withFiles(blank, copies), copies.length > 0);
  tell();
}

/** Changes the album without a step of the history. */
export function amend(change: (album: Album) => Partial<Album>, added?: Attachments) {
  const { current } = workspace;
  if (isAlbum(current)) workspace.amend(withAlbum(current, { ...current.album, ...change(current.album) }, added));
}

export function turn() {
  notices.show("download", undefined); // what it offers is the other way up
  amend(turnedAlbum);
}

/** Someone may be building from the picture, so another takes its place only if they say. */
export function offerInstead(finished: Finished) {
  const show = () => edit((version) => withAlbum(version, { ...version.album, finished }));
  notices.show("download", {
    text: "The pieces were joined afresh for this download, and its rows and columns differ from those on the page.",
    until: "edit",
    controls: (
      <button type="button" onClick={show}>
        Show the new picture
      </button>
    ),
  });
}

export function edit(change: (version: AlbumVersion) => AlbumVersion) {
  const { current } = workspace;
  if (!isAlbum(current)) return;
  workspace.record(change(current));
  if (!current.album.finished?.answer.clusters.length || workspace.current.album?.finished) return;
  offerUndo("Assemble again for a new picture. Its rows and columns may differ.");
}

export async function add(files: readonly File[], replaced?: Photo) {
  const { opening } = workspace.work;
  const { copies, tell } = await copied(inOrder(files));
  if (opening === workspace.work.opening && copies.length > 0) edit((version) => withFiles(version, copies, replaced));
  tell();
}

export function remove(photo: Photo) {
  edit((version) => without(version, photo));
}
