// The shapes of the JSON about photographs, which docs/api.md describes, and of the work that is made of them.

import type { Remedy } from "../model";
import type { Point } from "../vector";

export type Box = readonly [left: number, top: number, width: number, height: number];
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface Advice {
  readonly file?: string;
  readonly kind: string;
  readonly message: string;
  readonly spot?: Box;
}

/** What one picture shows. */
export interface Findings {
  readonly width: number;
  readonly height: number;
  readonly pieces: readonly { readonly outline: readonly Point[] }[];
  readonly advice: readonly Advice[];
}

export interface Cutout {
  readonly piece: string;
  readonly file: string;
  readonly center: Point;
  readonly outline: readonly Point[];
  readonly angle: number;
  readonly transform?: Matrix;
}

export interface Placement {
  readonly piece: string;
  readonly at: Point;
  readonly turns: number;
  readonly angle: number;
  readonly cluster: string;
}

export interface Assembly {
  readonly reason?: string;
  readonly remedy?: Remedy;
  readonly tile?: Point;
  readonly pieces: readonly { readonly name: string }[];
  readonly placements: readonly Placement[];
  readonly clusters: readonly { readonly name: string; readonly at: Point; readonly size: Point; readonly pieces: number }[];
  readonly spare: readonly string[];
  readonly diagnosis: { readonly missing: readonly { readonly at: Point }[]; readonly doubtful: readonly Point[] };
  readonly advice: readonly Advice[];
}

export interface Progress {
  readonly seconds: number;
  readonly stage: "reading" | "joining" | "drawing";
  readonly read: number;
  readonly images: number;
  readonly pieces: number;
}

export interface Finished {
  readonly answer: Assembly;
  readonly cutouts: readonly Cutout[];
}

export type Settings = { readonly [option in "size" | "tile" | "turn" | "rotate"]?: string };

/** Until it is looked at, it has neither findings nor a fault. */
export interface Photo {
  /** No other in its album has it. */
  readonly name: string;
  readonly bytes: number;
  /** The attachments that hold the file as it was given, and its upright copy. */
  readonly original: string;
  readonly copy?: string;
  readonly findings?: Findings;
  readonly fault?: string;
}

/** A jigsaw's photographs, and what has been made of them. */
export interface Album {
  readonly photos: readonly Photo[];
  readonly settings: Settings;
  readonly finished?: Finished;
  /** It was exported with an answer, which is made afresh when it is opened, since none can be checked. */
  readonly toAssemble?: boolean;
}
