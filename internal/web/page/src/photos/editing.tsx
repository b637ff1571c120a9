// The ways in which photographs come into the work, and leave it.

import { openVersion } from "../shell/opening";
import { notices, workspace } from "../shell/session";
import { type AlbumVersion, isAlbum } from "../state/version";
import { blank, withAlbum, withFiles } from "./album";
import type { Photo } from "./model";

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

export function edit(change: (version: AlbumVersion) => AlbumVersion) {
  const { current } = workspace;
  if (!isAlbum(current)) return;
  workspace.record(change(current));
  if (!current.album.finished?.answer.clusters.length) return;
  const undo = (
    <button type="button" onClick={() => workspace.undo()}>
      Undo that
    </button>
  );
  notices.show("edit", {
    text: "Assemble again for a new picture. Its rows and columns may differ.",
    until: "step",
    controls: undo,
  });
}

export async function add(files: readonly File[], replaced?: Photo) {
  const { opening } = workspace.work;
  const { copies, tell } = await copied(inOrder(files));
  if (opening === workspace.work.opening && copies.length > 0) edit((version) => withFiles(version, copies, replaced));
  tell();
}

export function remove(photo: Photo) {
  edit((version) => {
    const { photos, settings } = version.album;
    return withAlbum(version, { settings, photos: photos.filter(({ original }) => original !== photo.original) });
  });
}
