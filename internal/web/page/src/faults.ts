// The ways in which a call of the service can fail, and their words.

import type { Fault } from "./model";

export function describe({ message, suggestion }: Fault): string {
  return suggestion ? `${message}; ${suggestion}` : message;
}

/** With the number of any line at fault. */
export function located(fault: Fault): string {
  return (fault.line ? `line ${fault.line}: ` : "") + describe(fault);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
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

/** A worker was slow to stop, and was ended before its last word. */
export class Halted extends Error {
  constructor() {
    super("the search was interrupted");
  }
}

/** A worker died for want of memory. */
export class OutOfMemory extends Error {
  constructor() {
    super("the browser ran out of memory for this, but your work is kept");
  }
}
