// My puzzles as one ZIP file: a folder for each, with its text, its answer and the file that it was made from.
// None of it is loaded on demand, so that work can be exported after the server has gone.

import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import * as api from "../api";
import { Unreachable } from "../faults";
import type { Answer } from "../model";
import { albumsIn, filesOfAlbum } from "../photos/archive";
import { hasLayout, type Question, standing, wholeAnswer, withOutcome } from "../state/result";
import { caughtUp, isAlbum, seekingSmallest, sourceFor, sourceOfDrawn, type Version, versionOf } from "../state/version";
import { newWork } from "../state/work";
import { save, stemOf } from "./save";
import { library } from "./session";

const answerName = "answer.json";
const readingName = "reading.txt";
const sourceFolder = "source";
const puzzlePath = /^(?!__MACOSX\/)(.*?([^/]*)\/|)puzzle\.(toml|dlx)$/;
/** What a tab can hold at once without failing. */
const maxUnpackedBytes = 1 << 30;

async function filesOf(stored: Version): Promise<Zippable> {
  if (isAlbum(stored)) return filesOfAlbum(stored);
  const drawn = standing(stored.result)?.drawn;
  const answer = drawn && wholeAnswer(drawn);
  // The text is ready unless the last edit was to the drawing, so most puzzles can be rescued with the server gone.
  const version = stored.edited === "drawing" || drawn?.question === "best fit" ? await caughtUp(stored) : stored;
  const { text, format } = await sourceOfDrawn(version);
  const files: Zippable = { [`puzzle.${format}`]: strToU8(text) };
  if (answer) files[answerName] = strToU8(JSON.stringify(answer));
  if (version.upload) {
    const { file, options } = version.upload;
    files[`${sourceFolder}/${file.name}`] = new Uint8Array(await file.arrayBuffer());
    if (options && Object.keys(options).length > 0) files[readingName] = strToU8(new URLSearchParams(options).toString());
  }
  return files;
}

export async function exportAll() {
  const folders = new Map<string, Zippable>();
  for (const { id, title } of await library.list()) {
    const work = await library.load(id);
    let folder = stemOf(title);
    for (let n = 2; folders.has(folder); n++) folder = `${stemOf(title)}-${n}`;
    if (work) folders.set(folder, await filesOf(work.current));
  }
  const archive = zipSync(Object.fromEntries(folders));
  save(new Blob([archive.slice()], { type: "application/zip" }), "my-puzzles.zip");
}

export const isArchive = (file: File) => /\.zip$/i.test(file.name);

async function unpacked(archive: File): Promise<Map<string, Uint8Array>> {
  let total = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    total += originalSize;
    if (total > maxUnpackedBytes) throw new Error("this archive unpacks to more than 1 GiB");
    return true;
  };
  return new Map(Object.entries(unzipSync(new Uint8Array(await archive.arrayBuffer()), { filter })));
}

/** An answer from a file is taken only if its layout passes the check, as a count or a proof cannot. */
async function answered(version: Version, json: Uint8Array): Promise<Version | undefined> {
  const questions: Question[] = version.puzzle?.job === "cover" ? ["solve", "missing"] : ["solve"];
  for (const question of questions) {
    try {
      const answer: Answer = JSON.parse(strFromU8(json));
      await api.check(await sourceFor(version, question), answer);
      const puzzle = answer.board ? seekingSmallest(version.puzzle) : version.puzzle;
      const explainsShortage = question !== "missing" || answer.reason;
      if (puzzle && hasLayout(answer) && explainsShortage)
        return { ...version, puzzle, result: withOutcome(undefined, { question, answer }) };
    } catch (error) {
      if (error instanceof Unreachable) throw error;
    }
  }
}

/** Adds an archive's puzzles to My puzzles, and says what it did. */
export async function restore(archive: File): Promise<string> {
  const files = await unpacked(archive);
  const paths = [...files.keys()];
  const tally = { added: 0, known: 0, unchecked: 0 };
  for (const [path, content] of files) {
    const [, folder, name, format] = puzzlePath.exec(path) ?? [];
    if (!format || folder?.endsWith(`/${sourceFolder}/`)) continue;
    const text = strFromU8(content);
    if (await library.find(text)) {
      tally.known++;
      continue;
    }
    const version = await caughtUp({ ...versionOf({ text, format }), title: name });
    const json = files.get(folder + answerName);
    const solved = json && (await answered(version, json));
    const source = paths.find((other) => other.startsWith(`${folder}${sourceFolder}/`) && !other.endsWith("/"));
    const options = Object.fromEntries(
      new URLSearchParams(strFromU8(files.get(folder + readingName) ?? new Uint8Array()).trim()),
    );
    const upload = source
      ? { file: new File([files.get(source)?.slice() ?? ""], source.split("/").at(-1) ?? ""), options }
      : undefined;
    await library.keep(newWork({ ...(solved ?? version), upload }, true));
    tally.added++;
    if (json && !solved) tally.unchecked++;
  }
  for (const version of albumsIn(files)) {
    if (await library.find(version.text)) tally.known++;
    else {
      await library.keep(newWork(version, true));
      tally.added++;
    }
  }
  if (tally.added + tally.known === 0)
    throw new Error("this archive is no export of My puzzles; unpack it, and open one of its files");
  return [
    `Puzzles added to My puzzles from ${archive.name}: ${tally.added}.`,
    tally.known > 0 && `Already there: ${tally.known}.`,
    tally.unchecked > 0 && `Answers left out, since they have no layout that can be checked: ${tally.unchecked}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
