// What the page and a worker say to each other. A worker does one call at a time.

import type { Fault } from "../model";

export interface Call {
  readonly operation: string;
  readonly options: Record<string, string>;
  readonly body: Blob;
  readonly files: readonly File[];
}

export type Order =
  /** Comes first. A search may take so many bytes of memory. */
  | { readonly type: "load"; readonly program: WebAssembly.Module; readonly memory: number }
  | { readonly type: "call"; readonly call: Call }
  | { readonly type: "cancel" };

export interface Ending {
  readonly fault?: Fault;
  readonly lasting?: boolean;
}

export type Report =
  | { readonly type: "ready" }
  | { readonly type: "part"; readonly mediaType: string; readonly bytes: Uint8Array<ArrayBuffer> }
  /** The worker holds so many bytes of memory, which it can never give back. */
  | { readonly type: "end"; readonly ending: Ending; readonly held: number }
  /** The program is dead. */
  | { readonly type: "crash"; readonly log: string };
