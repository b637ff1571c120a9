// The ways in which a call of the service can fail.

import type { Fault } from "./model";

export function describe({ message, suggestion }: Fault): string {
  return suggestion ? `${message}; ${suggestion}` : message;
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
