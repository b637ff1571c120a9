import type { Source } from "../api";
import type { Answer, PartTable } from "../model";
import { asJSON, json } from "../service";

export interface Kind {
  readonly name: string;
  readonly sides: string;
  readonly color?: string;
  readonly laid: number;
  readonly left_out?: number;
}

export interface LaidPart {
  readonly kind: number;
  /** Its corner, and then its size, on two axes or three. */
  readonly box: readonly number[];
  readonly position: string;
  readonly turned?: boolean;
}

/** A board and what lies on it. Numbers are in the puzzle's steps, and words in its unit. */
export interface Layout {
  readonly size: readonly number[];
  readonly sides: readonly string[];
  readonly unit: string;
  readonly summary: string;
  readonly omissions?: string;
  readonly kinds: readonly Kind[];
  /** In a box, they are in an order in which they can be put in. */
  readonly parts?: readonly LaidPart[];
}

export function layout(source: Source, answer: Answer | undefined): Promise<Layout> {
  return json("layout", { body: asJSON({ ...source, answer }) });
}

/** The table with the lines of a spreadsheet added, and what was assumed of them. */
export function paste(table: PartTable, lines: string): Promise<{ table: PartTable; notes: readonly string[] }> {
  return json("table", { body: asJSON({ table, lines }) });
}
