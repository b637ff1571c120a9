// How the static form asks the service: as `fetch` would a server.

import type { Request } from "../service";
import { withSolver } from "./pool";
import { folder } from "./release";
import type { Solver } from "./solver";

const linesType = "application/x-ndjson";

/** The solver of each long operation, by the id in its first line. */
const searches = new Map<string, Solver>();

/** The release has written out the answers that the gallery needs, so that they wait for no solver. */
export function isPrepared(operation: string): boolean {
  return operation.startsWith("examples");
}

/** The release asked with the page's options, so the query is left out. */
export function preparedAt(address: string): string {
  const path = address.replace(/\?.*/, "");
  return folder + (path.endsWith(".svg") ? path : `${path}.json`);
}

export async function fetchPrepared(address: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(preparedAt(address), { signal }).catch(() => signal?.throwIfAborted());
  if (response?.ok) return response;
  throw new Error("the built-in puzzles could not be loaded; check the connection, then reload the page");
}

/** Gives a long operation's response with its first line, and any other's once it is whole. */
export function askSolver(operation: string, options: Record<string, string>, request: Request): Promise<Response> {
  if (operation === "search/{id}/stop") {
    const solver = searches.get(options.id ?? "");
    solver?.cancel();
    return Promise.resolve(Response.json({ stopped: solver !== undefined }));
  }
  const { body = "", files = [], signal } = request;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let stream: ReadableStreamDefaultController<Uint8Array>;
    const parts = new ReadableStream<Uint8Array>({
      start(controller) {
        stream = controller;
      },
    });
    let type: string | undefined;
    let id = "";
    let running: Solver | undefined;
    const respond = () => resolve(new Response(parts, { headers: { "Content-Type": type ?? "" } }));
    const fail = (error: unknown) => {
      reject(error);
      stream.error(error);
    };
    const abort = () => {
      fail(signal?.reason);
      running?.cancel();
    };
    signal?.addEventListener("abort", abort);

    withSolver(async (solver) => {
      signal?.throwIfAborted();
      running = solver;
      try {
        await solver.run({ operation, options, body: new Blob([body]), files }, (mediaType, bytes) => {
          if (signal?.aborted) return;
          if (type === undefined && mediaType === linesType) {
            id = JSON.parse(new TextDecoder().decode(bytes)).search ?? "";
            searches.set(id, solver);
            respond();
          }
          type = mediaType;
          stream.enqueue(bytes);
        });
      } finally {
        running = undefined;
        searches.delete(id);
      }
      stream.close();
    })
      .then(() => type !== linesType && respond(), fail)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}
