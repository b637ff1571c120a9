// An album's folder in an export of My puzzles. The command assembles its photographs as they are.

import { strFromU8, strToU8, type Zippable } from "fflate";
import type { AlbumVersion } from "../state/version";
import { blank, withAlbum, withFiles } from "./album";

const settingsName = "assemble.txt";
const settingsPath = /^(?!__MACOSX\/)(.*?([^/]*)\/|)assemble\.txt$/;
const photosFolder = "photographs/";
const answerName = "answer.json";

export async function filesOfAlbum({ album, attachments }: AlbumVersion): Promise<Zippable> {
  const given = Object.entries(album.settings).filter(([, value]) => value);
  const files: Zippable = { [settingsName]: strToU8(new URLSearchParams(given).toString()) };
  if (album.finished) files[answerName] = strToU8(JSON.stringify(album.finished.answer));
  for (const { name, original } of album.photos) {
    const content = attachments?.[original];
    if (content) files[photosFolder + name] = [new Uint8Array(await content.arrayBuffer()), { level: 0 }];
  }
  return files;
}

export function albumsIn(files: ReadonlyMap<string, Uint8Array>): AlbumVersion[] {
  return [...files.keys()].flatMap((path) => {
    const [, folder, title] = settingsPath.exec(path) ?? [];
    return folder === undefined ? [] : [albumIn(files, folder, title)];
  });
}

function albumIn(files: ReadonlyMap<string, Uint8Array>, folder: string, title = blank.title): AlbumVersion {
  const query = new URLSearchParams(strFromU8(files.get(folder + settingsName) ?? new Uint8Array()).trim());
  const [size, tile, turn, rotate] = ["size", "tile", "turn", "rotate"].map((option) => query.get(option) ?? undefined);
  const photos = [...files]
    .filter(([path]) => path.startsWith(folder + photosFolder) && !path.endsWith("/"))
    .map(([path, content]) => new File([content.slice()], path.slice(folder.length + photosFolder.length)));
  const version = withFiles({ ...blank, title }, photos);
  return withAlbum(version, {
    ...version.album,
    settings: { size, tile, turn, rotate },
    toAssemble: files.has(folder + answerName),
  });
}
