import type { Source } from "../api";
import type { Answer } from "../model";
import type { Paper } from "../paper";
import { asJSON, file, json } from "../service";

/** In millimetres. */
export interface Sizes {
  readonly cell?: number;
  readonly gap?: number;
  readonly bevel?: number;
}

export interface Order extends Sizes {
  readonly format: string;
  readonly paper?: Paper;
}

/** The sizes that would be used, and what the print will lack. */
export interface Preflight extends Sizes {
  readonly warnings: readonly string[];
}

/** Throws a refusal if the sizes do not suit the puzzle. */
export function preflight(order: Order, source: Source): Promise<Preflight> {
  return json("preflight", { options: { ...order }, body: asJSON(source) });
}

export function printed(order: Order, source: Source, answer: Answer | undefined): Promise<Blob> {
  return file("export", { options: { ...order }, body: asJSON({ ...source, answer }) });
}
