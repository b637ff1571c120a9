import { Halted, OutOfMemory, Refusal } from "../faults";
import type { Call, Order, Report } from "./messages";
import { folder } from "./release";

/** How long a cancelled call has to send its last word. It hears within a tenth of a second, if it is searching. */
const graceMilliseconds = 500;

/** A worker that has grown past this is replaced, since that is the only way to give memory back. */
const mostHeldBytes = 128 << 20;

/** A search may take an eighth of the device's memory. Only some browsers tell that, so the others' is a guess. */
function memoryBudget(): number {
  const { deviceMemory } = navigator as { deviceMemory?: number };
  const gibibytes = deviceMemory ?? (matchMedia("(pointer: coarse)").matches ? 2 : 4);
  return (Math.min(gibibytes, 8) * 2 ** 30) / 8;
}

/** The error for what a worker said as it died. Browsers differ in their words for a full stack. */
function crashOf(log: string): Error {
  if (/out of memory|cannot allocate|stack overflow|call stack|recursion/i.test(log)) return new OutOfMemory();
  return new Error(`the solver broke down (${log.trim().split("\n")[0]}); your work is kept, so try once more`);
}

export type OnPart = (mediaType: string, bytes: Uint8Array<ArrayBuffer>) => void;

/** One Web Worker with the solver in it. */
export class Solver {
  /** It can take another call. */
  alive = true;
  readonly ready: Promise<void>;
  private readonly worker = new Worker(`${folder}worker.js`);
  private task: { resolve(): void; reject(error: Error): void; onPart?: OnPart } | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(program: WebAssembly.Module) {
    this.worker.addEventListener("message", ({ data }: MessageEvent<Report>) => this.hear(data));
    this.worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.end(crashOf(event.message ?? "its script did not load"));
    });
    this.ready = this.order({ type: "load", program, memory: memoryBudget() });
  }

  run(call: Call, onPart: OnPart): Promise<void> {
    return this.order({ type: "call", call }, onPart);
  }

  /** Asks the call to stop, and ends the worker if it does not. */
  cancel() {
    this.worker.postMessage({ type: "cancel" } satisfies Order);
    this.deadline ??= setTimeout(() => this.end(new Halted()), graceMilliseconds);
  }

  end(error?: Error) {
    this.alive = false;
    this.worker.terminate();
    this.settle(error);
  }

  private order(order: Order, onPart?: OnPart): Promise<void> {
    return new Promise((resolve, reject) => {
      this.task = { resolve, reject, onPart };
      this.worker.postMessage(order);
    });
  }

  private hear(report: Report) {
    switch (report.type) {
      case "ready":
        return this.settle();
      case "part":
        return this.task?.onPart?.(report.mediaType, report.bytes);
      case "crash":
        return this.end(crashOf(report.log));
      case "end": {
        const { fault, lasting } = report.ending;
        this.settle(fault && new Refusal(fault, lasting));
        if (report.held > mostHeldBytes) this.end();
      }
    }
  }

  private settle(error?: Error) {
    clearTimeout(this.deadline);
    if (error) this.task?.reject(error);
    else this.task?.resolve();
    this.task = this.deadline = undefined;
  }
}
