// An album as a version of the work, and the edits to it.

import type { AlbumVersion, Attachments, Version } from "../state/version";
import { randomId } from "../state/work";
import type { Album, Photo, Settings } from "./model";

export const blank: AlbumVersion = withAlbum(
  { title: "Jigsaw from photographs", text: "", format: "photographs", edited: "text", behind: false },
  { photos: [], settings: {} },
);

/** The text tells one album from another: it lists all that decides how the pieces are joined. */
export function withAlbum(version: Version, album: Album, added: Attachments = {}): AlbumVersion {
  const { size, tile, turn } = album.settings;
  const text = JSON.stringify([size, tile, turn, album.photos.map(({ name, bytes }) => [name, bytes])]);
  const used = new Set(album.photos.flatMap(({ original, copy }) => [original, copy]));
  const attachments = Object.entries({ ...version.attachments, ...added }).filter(([key]) => used.has(key));
  return { ...version, text, album, attachments: Object.fromEntries(attachments) };
}

/** A phone calls every photograph image.jpg. A form does not carry every character, and an archive must not have a path. */
function freeName(wanted: string, taken: ReadonlySet<string>): string {
  const plain = wanted.replace(/["\\/\p{Cc}]/gu, "_").replace(/^\.*$/, "picture");
  let name = plain;
  for (let n = 2; taken.has(name.toLowerCase()); n++) name = plain.replace(/(\.[^.]*)?$/, `-${n}$1`);
  return name;
}

/** Puts files at the end or, to retake one, in its place. */
export function withFiles(version: AlbumVersion, files: readonly File[], replaced?: Photo): AlbumVersion {
  const { photos, settings } = version.album;
  const at = photos.findIndex(({ original }) => original === replaced?.original);
  const kept = photos.filter((_, i) => i !== at);
  const taken = new Set(kept.map(({ name }) => name.toLowerCase()));
  const attachments: Record<string, Blob> = {};
  const added = files.map((file): Photo => {
    const photo = { name: freeName(file.name, taken), bytes: file.size, original: randomId() };
    taken.add(photo.name.toLowerCase());
    attachments[photo.original] = file;
    return photo;
  });
  return withAlbum(version, { settings, photos: kept.toSpliced(at < 0 ? kept.length : at, 0, ...added) }, attachments);
}

/** The finished picture owes nothing to a file that was left out, so it stays. */
export function without(version: AlbumVersion, photo: Photo): AlbumVersion {
  const { photos, settings, finished } = version.album;
  const others = photos.filter(({ original }) => original !== photo.original);
  return withAlbum(version, { settings, photos: others, finished: photo.fault ? finished : undefined });
}

/** Another size of tile makes other pieces of each picture. */
export function withSettings(version: AlbumVersion, changes: Settings): AlbumVersion {
  const { photos, settings } = version.album;
  const unseen = photos.map(({ name, bytes, original }) => ({ name, bytes, original }));
  return withAlbum(version, { settings: { ...settings, ...changes }, photos: "tile" in changes ? unseen : photos });
}

/** A photograph that the store did not get may turn out to be lost, and then so is all that came of it. */
export function lookedAt(album: Album, { name, bytes, original }: Photo, changes: Partial<Photo>): Album {
  const photos = album.photos.map((photo) => (photo.original === original ? { name, bytes, original, ...changes } : photo));
  return { ...album, photos, finished: changes.fault ? undefined : album.finished };
}

export function copyOf({ attachments }: Version, { copy }: Photo): Blob | undefined {
  return copy === undefined ? undefined : attachments?.[copy];
}

/** The photographs that have yet to be looked at, or whose copies the store did not get. */
export function unseenIn(version: AlbumVersion): Photo[] {
  return version.album.photos.filter((photo) => !photo.fault && !copyOf(version, photo));
}

/** A photograph's copy spares the work of tracing it again, but tiles need all their pixels. */
export function filesToAssemble(version: AlbumVersion): File[] {
  const { photos, settings } = version.album;
  return photos.flatMap((photo) => {
    const content = settings.tile ? version.attachments?.[photo.original] : copyOf(version, photo);
    return content && !photo.fault ? [new File([content], photo.name)] : [];
  });
}
