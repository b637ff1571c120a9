import type { Source } from "../api";
import type { Answer, Placement, Progress } from "../model";
import type { Paper } from "../paper";
import { asJSON, file, lines } from "../service";

/** A starting position that has exactly one solution. */
export interface Challenge {
  readonly grade: number;
  readonly laid: readonly Placement[];
  readonly solution: readonly Placement[];
}

export interface Made extends Answer {
  readonly challenges: readonly Challenge[];
  /** The names of pieces that can stand in for each other. */
  readonly alike: readonly (readonly string[])[];
}

export interface Order {
  readonly count: number;
  readonly seed: number;
  /** After so many seconds, any that are found will do. */
  readonly patience?: number;
}

export function challenges(source: Source, order: Order, signal: AbortSignal) {
  const body = asJSON({ ...source, verb: "challenges", ...order });
  return lines<{ readonly search?: string; readonly progress?: Progress; readonly answer?: Made }>("search", { body, signal });
}

export function booklet(source: Source, challenges: readonly Challenge[], paper: Paper, signal: AbortSignal): Promise<Blob> {
  return file("booklet", { options: { paper }, body: asJSON({ ...source, challenges }), signal });
}
