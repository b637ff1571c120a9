import { toBase64 } from "./base64";
import type { Answer, Catalog, Draft, Job, Lattice, Part, Piece, Progress, Puzzle, Turn } from "./model";
import { asJSON, file, json, lines, route } from "./service";

export interface Example {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly job: Job;
}

export interface Examples {
  readonly examples: readonly Example[];
  readonly sets: readonly { readonly name: string; readonly summary: string; readonly suits: readonly Lattice[] }[];
  readonly plate_colors: readonly { readonly name: string; readonly rgb: string }[];
  readonly plates: readonly Part[];
  readonly shaped_plates: readonly Part[];
}

export type ReadOptions = Partial<
  Record<"format" | "job" | "goal" | "layer" | "problem" | "sides" | "empty" | "solid" | "tile-ids" | "turn" | "border", string>
>;

/** A puzzle as its text. */
export interface Source {
  readonly text: string;
  readonly format: string;
  /** For an export or a check: the stock gets the plates that the answer needs. */
  readonly restock?: boolean;
}

export interface SearchRequest extends Source {
  readonly verb: "solve" | "count" | "list" | "hint" | "smallest" | "missing";
  readonly seconds?: number;
  readonly max?: number;
  readonly random?: boolean;
  readonly seed?: number;
  /** Boxes come without their cells. */
  readonly compact?: boolean;
  readonly apart?: boolean;
}

/** One line of a search's stream. */
export interface SearchEvent {
  readonly search?: string;
  readonly progress?: Progress;
  readonly best?: Answer;
  readonly solution?: Answer;
  readonly answer?: Answer;
}

export function examples(): Promise<Examples> {
  return json("examples");
}

export function example(name: string): Promise<Draft> {
  return json("examples/{name}", { options: { name, lists: true } });
}

export function thumbnail(name: string): string {
  return route("examples/{name}/picture.svg", { name });
}

export function pieceSet(name: string, lattice: Lattice): Promise<{ readonly pieces: readonly Piece[] }> {
  return json("sets/{name}", { options: { name, lattice } });
}

export function read(name: string, content: Blob | string, options: ReadOptions = {}): Promise<Draft> {
  return json("read", { options: { name, ...options, lists: true }, body: content });
}

export function write(puzzle: Puzzle): Promise<Draft> {
  return json("write", { body: asJSON({ puzzle }) });
}

export function catalog(content: Blob, turn?: Turn): Promise<{ readonly catalog: Catalog; readonly notes?: readonly string[] }> {
  return json("catalog", { options: { turn }, body: content });
}

export type MosaicOptions = { size: string; colors?: number; dither?: boolean; crop?: string; palette?: string };

export function mosaic(name: string, picture: Blob, options: MosaicOptions): Promise<Draft> {
  return json("mosaic", { options: { name, ...options }, body: picture });
}

/** A photograph's upright size in pixels, and a small copy in base64. */
export interface Preview {
  readonly width: number;
  readonly height: number;
  readonly png: string;
}

export function preview(picture: Blob): Promise<Preview> {
  return json("preview", { body: picture });
}

interface Lot {
  readonly color: string;
  readonly size: string;
  readonly count: number;
}

/** The plates that the BrickLink and Rebrickable lists leave out, and why. */
export interface Omissions {
  readonly note: string;
  readonly omissions: readonly Lot[];
  /** The plates that the stock lacks. */
  readonly short?: readonly Lot[];
}

/** Throws a refusal if the tiling is no mosaic. */
export function omissions(puzzle: Puzzle, answer: Answer): Promise<Omissions> {
  return json("omissions", { body: asJSON({ puzzle, answer }) });
}

/** Yields the events that have arrived, a batch at a time. Aborting the signal cancels the search. */
export function search(request: SearchRequest, signal: AbortSignal): AsyncGenerator<SearchEvent[]> {
  return lines("search", { body: asJSON(request), signal });
}

export async function stop(id: string): Promise<void> {
  await json("search/{id}/stop", { options: { id }, body: "" });
}

export function exported(format: string, source: Source, answer?: Answer): Promise<Blob> {
  return file("export", { options: { format }, body: asJSON({ ...source, answer }) });
}

/** A Tiled map, read with these options, with a tiling as one more layer. */
export async function withBoxes(map: Blob, options: ReadOptions | undefined, source: Source, answer: Answer): Promise<Blob> {
  return file("boxes", { options, body: asJSON({ ...source, answer, map: await toBase64(map) }) });
}

/** Throws a refusal if the answer's layout is not right for the puzzle. */
export async function check(source: Source, answer: Answer): Promise<void> {
  await json("check", { body: asJSON({ ...source, answer }) });
}
