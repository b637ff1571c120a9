// The Web Worker, which runs the program of internal/worker. The release puts Go's wasm_exec.js before this script.

import type { Call, Order, Report } from "./messages";

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** A file as the program reads it: a piece at a time, and only when it needs to. */
interface LazyFile {
  readonly name: string;
  readonly size: number;
  read(start: number, end: number): Uint8Array | undefined;
}

/** What the program finds as the global `host`. It adds `start` and `cancel`. */
interface Host {
  readonly memory: number;
  reply(mediaType: string, bytes: Uint8Array<ArrayBuffer>): void;
  end(ending: string): void;
  start?(call: { operation: string; options: string; body: LazyFile; files: LazyFile[] }): void;
  cancel?(): void;
}

let host: Host | undefined;

function report(message: Report, transfer: Transferable[] = []) {
  postMessage(message, { transfer });
}

function lazily(blob: Blob, name = ""): LazyFile {
  return {
    name,
    size: blob.size,
    read(start, end) {
      try {
        return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob.slice(start, end)));
      } catch {
        return undefined; // it has been moved or changed since it was chosen
      }
    },
  };
}

// Go prints why it dies, and nothing else.
let log = "";
const print = console.log;
console.log = (line: string) => {
  log += `${line}\n`;
  print(line);
};

async function load(program: WebAssembly.Module, memory: number) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  const heap = instance.exports.mem as WebAssembly.Memory;
  host = {
    memory,
    reply: (mediaType, bytes) => report({ type: "part", mediaType, bytes }, [bytes.buffer]),
    end: (ending) => report({ type: "end", ending: JSON.parse(ending), held: heap.buffer.byteLength }),
  };
  Object.assign(globalThis, { host });
  const exit = go.run(instance);
  if (host.start) report({ type: "ready" });
  await exit;
}

function start({ operation, options, body, files }: Call) {
  host?.start?.({
    operation,
    options: JSON.stringify(options),
    body: lazily(body),
    files: files.map((file) => lazily(file, file.name)),
  });
}

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if (order.type === "call") start(order.call);
  else if (order.type === "cancel") host?.cancel?.();
  else {
    load(order.program, order.memory).then(
      () => report({ type: "crash", log }),
      (error: unknown) => report({ type: "crash", log: String(error) }),
    );
  }
});
