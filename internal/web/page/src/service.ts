// How the page asks the service, whatever it asks: over HTTP or, in the static form, in a Web Worker.

import { Refusal, Unreachable } from "./faults";
import type { Fault } from "./model";
import { folder } from "./static/release";
import { askSolver, fetchPrepared, isPrepared, preparedAt } from "./static/transport";

const lastingStatuses = [400, 404, 413];

export type Options = Record<string, string | number | boolean | undefined>;

export interface Request {
  /** A word in braces in the operation's name is one of these. */
  readonly options?: Options;
  readonly body?: Blob | string;
  /** They are read one at a time, so together they may be far larger than a body, in whose place they go. */
  readonly files?: readonly File[];
  /** Cancels the operation. */
  readonly signal?: AbortSignal;
}

function given(options: Options = {}): Record<string, string> {
  const entries = Object.entries(options).filter(([, value]) => value !== undefined && value !== "");
  return Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
}

function pathOf(operation: string, options: Options = {}): string {
  const query = new URLSearchParams(given(options));
  const path = operation.replace(/\{(\w+)\}/, (_, name: string) => {
    query.delete(name);
    return encodeURIComponent(String(options[name]));
  });
  return query.size > 0 ? `${path}?${query}` : path;
}

/** The address of an operation. In the static form, only the gallery's have one. */
export function route(operation: string, options?: Options): string {
  const path = pathOf(operation, options);
  return folder ? preparedAt(path) : `/api/${path}`;
}

function bodyOf({ body, files }: Request): BodyInit | undefined {
  if (!files) return body;
  const form = new FormData();
  for (const file of files) form.append("file", file);
  return form;
}

async function askServer(operation: string, request: Request): Promise<Response> {
  const { options, signal } = request;
  const body = bodyOf(request);
  const method = body === undefined ? "GET" : "POST";
  const response = await fetch(route(operation, options), { method, body, signal }).catch((error: unknown) => {
    throw signal?.aborted ? error : new Unreachable();
  });
  if (response.ok) return response;
  const refusal: { fault: Fault } = await response.json().catch(() => ({ fault: { message: response.statusText } }));
  throw new Refusal(refusal.fault, lastingStatuses.includes(response.status));
}

function call(operation: string, request: Request): Promise<Response> {
  if (!folder) return askServer(operation, request);
  if (isPrepared(operation)) return fetchPrepared(pathOf(operation, request.options), request.signal);
  return askSolver(operation, given(request.options), request);
}

export function asJSON(value: object): Blob {
  return new Blob([JSON.stringify(value)], { type: "application/json" });
}

export async function json<T>(operation: string, request: Request = {}): Promise<T> {
  return (await call(operation, request)).json();
}

export async function file(operation: string, request: Request): Promise<Blob> {
  return (await call(operation, request)).blob();
}

/** Yields the lines of a long operation that have arrived, a batch at a time. A line that is a fault is thrown. */
export async function* lines<Line>(operation: string, request: Request): AsyncGenerator<Line[]> {
  const { body } = await call(operation, request);
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  const next = () =>
    reader.read().catch((error: unknown) => {
      throw folder || request.signal?.aborted ? error : new Unreachable();
    });
  let unfinished = "";
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    const texts = chunk.value.split("\n");
    texts[0] = unfinished + texts[0];
    unfinished = texts.pop() ?? "";
    const batch = texts.map((text): Line & { fault?: Fault } => JSON.parse(text));
    const fault = batch.find((line) => line.fault)?.fault;
    if (fault) throw new Refusal(fault);
    yield batch;
  }
}
