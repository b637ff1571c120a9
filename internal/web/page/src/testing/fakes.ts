// Stand-ins for the browser's stores and for the server, for the tests of the state.

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";

class FakeStorage {
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

function draftOf(text) {
  if (text.includes("oops")) return { format: "toml", text, fault: { message: "there is no key “oops”", line: 1 } };
  const title = /title = "(.*)"/.exec(text)?.[1];
  return { format: "toml", text, puzzle: { job: "pack", title }, facts: { goal: "fit", complete: text.includes("complete") } };
}

/** Empties the stores and starts a server. Its searches say only what the test has them say. */
export function freshWorld() {
  globalThis.indexedDB = new IDBFactory();
  Object.defineProperty(globalThis, "localStorage", { value: new FakeStorage(), configurable: true });
  const server = { up: true, ...searches() };
  globalThis.fetch = async (url, { body, signal }) => {
    if (!server.up) throw new TypeError("Failed to fetch");
    const sent = await new Response(body).text();
    if (url.startsWith("/api/read")) return Response.json(draftOf(sent));
    if (url.startsWith("/api/search")) return server.start(JSON.parse(sent), signal);
    const { puzzle } = JSON.parse(sent);
    return Response.json(draftOf(`title = "${puzzle.title ?? ""}"\ngoal = "${puzzle.goal ?? "fit"}"`));
  };
  return server;
}

function searches() {
  const waiting = [];
  return {
    start(request, signal) {
      const start = (stream) => {
        signal.addEventListener("abort", () => stream.error(signal.reason));
        waiting.shift()({
          request,
          say: (event) => stream.enqueue(new TextEncoder().encode(`${JSON.stringify(event)}\n`)),
          end: () => stream.close(),
          break: () => stream.error(new TypeError("network error")),
        });
      };
      return new Response(new ReadableStream({ start }));
    },
    /** The search that is asked for next. */
    nextSearch: () => new Promise((resolve) => waiting.push(resolve)),
  };
}

/** Waits until the observable is in a state. */
export function until(observable, holds) {
  return new Promise((resolve) => {
    if (holds()) resolve();
    else observable.subscribe(() => holds() && resolve());
  });
}
