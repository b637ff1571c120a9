import { strFromU8 } from "fflate";
import type { Answer, Catalog, Draft, Fault, Job, Lattice, Part, Piece, Progress, Puzzle, Turn } from "./model";

export interface Example {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly job: Job;
}

export interface Examples {
  readonly examples: readonly Example[];
  readonly sets: readonly { readonly name: string; readonly summary: string; readonly lattice: Lattice }[];
  readonly plate_colors: readonly { readonly name: string; readonly rgb: string }[];
  readonly plates: readonly Part[];
  readonly shaped_plates: readonly Part[];
}

export type ReadOptions = Partial<
  Record<
    "format" | "job" | "goal" | "layer" | "problem" | "sides" | "lenient" | "empty" | "solid" | "tile-ids" | "turn" | "border",
    string
  >
>;

/** A puzzle as its text. */
export interface Source {
  readonly text: string;
  readonly format: string;
}

export interface SearchRequest extends Source {
  readonly verb: "solve" | "count" | "list" | "hint";
  readonly seconds?: number;
  readonly max?: number;
}

/** One line of a search's stream. */
export interface SearchEvent {
  readonly search?: string;
  readonly progress?: Progress;
  readonly best?: Answer;
  readonly solution?: Answer;
  readonly answer?: Answer;
}

/** A fault, as an error to throw. */
export class Refusal extends Error {
  constructor(
    readonly fault: Fault,
    /** The same request would be refused again, as it would not if the server was only busy. */
    readonly lasting = true,
  ) {
    super(describe(fault));
  }
}

/** The server did not answer, or broke off. */
export class Unreachable extends Error {
  constructor() {
    super("the server went away; start it again, then try once more");
  }
}

const lastingStatuses = [400, 404, 413];

export function describe({ message, suggestion }: Fault): string {
  return suggestion ? `${message}; ${suggestion}` : message;
}

type Query = Record<string, string | number | boolean | undefined>;

function route(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  return given.length > 0 ? `/api/${path}?${search}` : `/api/${path}`;
}

async function call(url: string, body?: BodyInit, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { method: body === undefined ? "GET" : "POST", body, signal }).catch((error: unknown) => {
    throw signal?.aborted ? error : new Unreachable();
  });
  if (response.ok) return response;
  const refusal: { fault: Fault } = await response.json().catch(() => ({ fault: { message: response.statusText } }));
  throw new Refusal(refusal.fault, lastingStatuses.includes(response.status));
}

async function json<T>(url: string, body?: BodyInit): Promise<T> {
  return (await call(url, body)).json();
}

function asJSON(value: object): Blob {
  return new Blob([JSON.stringify(value)], { type: "application/json" });
}

export function examples(): Promise<Examples> {
  return json(route("examples"));
}

export function example(name: string): Promise<Draft> {
  return json(route(`examples/${encodeURIComponent(name)}`));
}

export function thumbnail(name: string): string {
  return route(`examples/${encodeURIComponent(name)}/picture.svg`);
}

export function pieceSet(name: string, lattice: Lattice): Promise<{ readonly pieces: readonly Piece[] }> {
  return json(route(`sets/${encodeURIComponent(name)}`, { lattice }));
}

export function read(name: string, content: Blob | string, options: ReadOptions = {}): Promise<Draft> {
  return json(route("read", { name, ...options }), content);
}

export function write(puzzle: Puzzle): Promise<Draft> {
  return json(route("write"), asJSON({ puzzle }));
}

export function catalog(content: Blob, turn?: Turn): Promise<{ readonly catalog: Catalog; readonly notes?: readonly string[] }> {
  return json(route("catalog", { turn }), content);
}

export function mosaic(
  name: string,
  picture: Blob,
  options: { size: string; colors?: number; dither?: boolean; crop?: string; palette?: string },
): Promise<Draft> {
  return json(route("mosaic", { name, ...options }), picture);
}

/** A photograph's upright size in pixels, and a small copy in base64. */
export interface Proof {
  readonly width: number;
  readonly height: number;
  readonly png: string;
}

export function proof(picture: Blob): Promise<Proof> {
  return json(route("proof"), picture);
}

/** The plates that the BrickLink and Rebrickable lists leave out, and why. */
export interface Omissions {
  readonly note: string;
  readonly omissions: readonly { readonly color: string; readonly size: string; readonly count: number }[];
}

/** Throws a refusal if the tiling is no mosaic. */
export function omissions(puzzle: Puzzle, answer: Answer): Promise<Omissions> {
  return json(route("omissions"), asJSON({ puzzle, answer }));
}

/** Yields the events that have arrived, a batch at a time. Aborting the signal cancels the search. */
export async function* search(request: SearchRequest, signal: AbortSignal): AsyncGenerator<SearchEvent[]> {
  const { body } = await call(route("search"), asJSON(request), signal);
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  const next = () =>
    reader.read().catch((error: unknown) => {
      throw signal.aborted ? error : new Unreachable();
    });
  let unfinished = "";
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    const lines = chunk.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    const events = lines.map((line): SearchEvent & { fault?: Fault } => JSON.parse(line));
    const fault = events.find((event) => event.fault)?.fault;
    if (fault) throw new Refusal(fault);
    yield events;
  }
}

export async function stop(id: string): Promise<void> {
  await call(route(`search/${encodeURIComponent(id)}/stop`), "");
}

export async function exported(format: string, source: Source, answer?: Answer): Promise<Blob> {
  return (await call(route("export", { format }), asJSON({ ...source, answer }))).blob();
}

/** A Tiled map, read with these options, with a tiling as one more layer. */
export async function withBoxes(map: Blob, options: ReadOptions | undefined, source: Source, answer: Answer): Promise<Blob> {
  const bytes = strFromU8(new Uint8Array(await map.arrayBuffer()), true);
  return (await call(route("boxes", options), asJSON({ ...source, answer, map: btoa(bytes) }))).blob();
}

/** Throws a refusal if the answer's layout is not right for the puzzle. */
export async function check(source: Source, answer: Answer): Promise<void> {
  await call(route("check"), asJSON({ ...source, answer }));
}
