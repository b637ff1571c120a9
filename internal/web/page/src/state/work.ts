import type { Version } from "./version";

/** A puzzle with its history, as one tab has it open. */
export interface Work {
  /** The puzzle's place in the store when it was opened. */
  readonly id: string;
  /** Differs each time that the puzzle is opened. */
  readonly opening: string;
  /** The store's stamp on the puzzle when it was opened. */
  readonly base: string;
  /** How many edits have been made since. */
  readonly edits: number;
  /** It is among My puzzles. An example is not, until it is edited. */
  readonly listed: boolean;
  readonly past: readonly Version[];
  readonly current: Version;
}

/** crypto.randomUUID is missing on a page that is served to another machine without HTTPS. */
export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}

export function newWork(current: Version, listed: boolean, past: readonly Version[] = []): Work {
  return { id: randomId(), opening: randomId(), base: randomId(), edits: 0, listed, past, current };
}

/** Differs between any two states of a puzzle's text. */
export function stampOf({ opening, base, edits }: Pick<Work, "opening" | "base" | "edits">): string {
  return edits > 0 ? `${opening}/${edits}` : base;
}
