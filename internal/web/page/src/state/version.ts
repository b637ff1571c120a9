// One step of the work on a puzzle.

import * as api from "../api";
import { Refusal } from "../faults";
import type { Draft, Puzzle } from "../model";
import type { Album } from "../photos/model";
import { type Question, type Result, standing } from "./result";

/** The file that a puzzle was made from, and how it was read. */
export interface Upload {
  readonly file: File;
  readonly options?: api.ReadOptions;
  readonly mosaic?: MosaicSettings;
}

/** How a photograph was made into a mosaic. */
export interface MosaicSettings {
  readonly width: number;
  readonly height: number;
  readonly colors: number;
  readonly dither: boolean;
  /** Keeps to the colours that the catalogue has parts in. */
  readonly ownColors: boolean;
  /** Keeps the nearest colours even if the stock is short of them. */
  readonly mayBuy?: boolean;
  /** The stock gave some studs another colour than their nearest. */
  readonly recolored?: boolean;
  /** The middle of the crop, from 0 to 1 across and down the photograph, and how far it is enlarged. */
  readonly framing: { readonly x: number; readonly y: number; readonly zoom: number };
}

/** Copies the file, since the browser can no longer read one that has changed on the disk. */
export async function uploadOf(file: File, options?: api.ReadOptions): Promise<Upload> {
  return { file: new File([await file.arrayBuffer()], file.name, { lastModified: file.lastModified }), options };
}

/** Files that are stored once, however many versions have them. A key names one content for good. */
export type Attachments = Readonly<Record<string, Blob>>;

/** While the text has a fault, the puzzle and the facts are the last good ones. */
export interface Version extends Draft {
  readonly text: string;
  /** The form that was changed last. The other follows it. */
  readonly edited: "text" | "drawing";
  /** The other form has yet to catch up. */
  readonly behind: boolean;
  readonly title?: string;
  readonly upload?: Upload;
  /** The name of an upload that the store does not have, as when the page was closed too soon. */
  readonly lostFile?: string;
  readonly result?: Result;
  /** A jigsaw's photographs, in place of a puzzle. */
  readonly album?: Album;
  readonly attachments?: Attachments;
}

export type AlbumVersion = Version & { readonly album: Album };

export const isAlbum = (version: Version): version is AlbumVersion => version.album !== undefined;

export function versionOf({ text, format, puzzle, facts, fault, faults }: Draft): Version {
  const edited = text === undefined || faults ? "drawing" : "text";
  const behind = text === undefined || !(puzzle || fault);
  return { text: text ?? "", format, puzzle, facts, fault, faults, title: puzzle?.title, edited, behind };
}

export function isTextBehind({ edited, behind }: Pick<Version, "edited" | "behind">): boolean {
  return behind && edited === "drawing";
}

export function titleOf({ title, upload, lostFile }: Version): string {
  return title || upload?.file.name || lostFile || "Untitled puzzle";
}

/** Asks the server for the form that is behind. */
export async function caughtUp(version: Version): Promise<Version> {
  if (!version.behind) return version;
  const drawn = version.edited === "drawing" ? version.puzzle : undefined;
  const reply = await asked(drawn ? api.write(drawn) : api.read(`puzzle.${version.format}`, version.text));
  const { fault, faults } = reply;
  const checked = { ...version, fault, faults, notes: reply.notes, facts: fault ? version.facts : reply.facts, behind: false };
  if (drawn) return { ...checked, text: reply.text ?? version.text };
  if (fault) return checked;
  const puzzle = (version.puzzle?.table?.smallest && seekingSmallest(reply.puzzle)) || reply.puzzle; // which no text says
  return { ...checked, puzzle, title: version.format === "toml" ? puzzle?.title : version.title };
}

/** The puzzle with the smallest board as its question, if it can have that. */
export function seekingSmallest(puzzle: Puzzle | undefined): Puzzle | undefined {
  return puzzle?.table && puzzle.goal !== "fullest" ? { ...puzzle, table: { ...puzzle.table, smallest: true } } : undefined;
}

/** A puzzle that the server refuses for what it is, such as its size, has a fault like any other. */
function asked(reply: Promise<Draft>): Promise<Partial<Draft>> {
  return reply.catch((error: unknown) => {
    if (error instanceof Refusal && error.lasting) return { fault: error.fault };
    throw error;
  });
}

const tomlString = /"""[\s\S]*?"{3,5}|'''[\s\S]*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'/g;
const titleKey = new RegExp(`^[ \\t]*title[ \\t]*=[ \\t]*(?:${tomlString.source})`, "m");

export function hasComments({ text, edited }: Version): boolean {
  return edited === "text" && text.replace(tomlString, "").includes("#");
}

/** Changes the title alone, so that the text keeps its comments and the puzzle its answer. */
export function retitled(version: Version, title: string): Version {
  if (version.format !== "toml") return { ...version, title };
  const line = `title = ${JSON.stringify(title)}`;
  const text = titleKey.test(version.text) ? version.text.replace(titleKey, () => line) : `${line}\n${version.text}`;
  return { ...version, title, text, puzzle: version.puzzle && { ...version.puzzle, title }, behind: true };
}

/** The text that an answer to the question is about. A best fit asks for another goal than the puzzle's, and missing plates for more stock. */
export async function sourceFor(version: Version, question: Question): Promise<api.Source> {
  const { puzzle, facts } = version;
  const regoaled = question === "best fit" && puzzle && facts?.goal !== "best";
  const { text = "", format } = regoaled ? await api.write({ ...puzzle, goal: "best" }) : version;
  return question === "missing" ? { text, format, restock: true } : { text, format };
}

/** The text that the answer on the board is about. */
export function sourceOfDrawn(version: Version): Promise<api.Source> {
  return sourceFor(version, standing(version.result)?.drawn?.question ?? "solve");
}

/** A placement takes about as much memory as this many marks. */
const placementWeight = 40;
/** And so does a traced piece. */
const outlineWeight = 400;

/** A measure of the memory that a version holds, in marks and characters. */
function weightOf({ text, puzzle, result, album }: Version): number {
  if (album) return outlineWeight * album.photos.reduce((sum, { findings }) => sum + (findings?.pieces.length ?? 0), 0);
  return text.length + (puzzle?.board?.marks.length ?? 0) + placementWeight * (result?.drawn?.answer.placements?.length ?? 0);
}

/** As many of the latest versions as the limits allow, and always one. */
export function newest(versions: readonly Version[], limits: { steps: number; weight: number }): Version[] {
  let weight = 0;
  const lastDropped = versions.findLastIndex((version) => {
    const full = weight > limits.weight;
    weight += weightOf(version);
    return full;
  });
  return versions.slice(lastDropped + 1).slice(-limits.steps);
}
