// The shapes of the API's JSON. docs/api.md describes them.

import type { Lattice } from "./lattice";

export type { Lattice };

/** "text" is a puzzle with rules that no editor knows, such as spacing. */
export type Job = "pack" | "match" | "cover" | "parts" | "items" | "text";
export type Turn = "none" | "rotate" | "flip";
export type Goal = "fit" | "fewest" | "cheapest" | "fullest" | "best";
export type Side = "top" | "right" | "bottom" | "left" | "top-right" | "bottom-right" | "bottom-left" | "top-left";

/** Column, row and, on a solid lattice, layer. */
export type Cell = readonly [number, number] | readonly [number, number, number];
/** A label for each side, clockwise. */
export type Tile = readonly string[];

/** A board or a shape. Its marks go layer by layer and row by row: 0 is no cell, and n is colors[n - 1]. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly first_down?: boolean;
  readonly colors: readonly string[];
  readonly marks: readonly number[];
}

/** With no max, any number from min up. */
export interface Count {
  readonly min: number;
  readonly max?: number;
}

export interface Piece {
  readonly name: string;
  readonly shape: Picture;
  readonly count?: Count;
  readonly turn?: Turn;
  readonly cost?: number;
  readonly on?: string;
  readonly pattern?: Picture;
  readonly color?: string;
  /** Pieces of one group may stay together when an assembly is taken apart. */
  readonly group?: string;
  /** It stands for an empty cell. */
  readonly hole?: boolean;
}

export interface Clue {
  readonly tile: number;
  readonly at: Cell;
  readonly turns: number;
  readonly flipped?: boolean;
}

export interface Part {
  readonly width: number;
  readonly height: number;
  readonly cost?: number;
  readonly stock?: number;
  readonly color?: string;
  readonly number?: string;
  /** For a part that is no rectangle. Its width and height are then those of this picture. */
  readonly shape?: Picture;
  readonly name?: string;
}

export interface Catalog {
  readonly family?: "squares" | "rectangles";
  readonly parts?: readonly Part[];
  readonly max_width?: number;
  readonly max_height?: number;
  readonly panel_width?: number;
  readonly panel_height?: number;
}

/** One kind of rectangle or box. Sides past the board's are kept, and not read. */
export interface PartRow {
  readonly name?: string;
  readonly sides: readonly string[];
  readonly count?: string;
  /** It may not turn. */
  readonly fixed?: boolean;
  readonly color?: string;
}

/** A sheet of two sides or a box of three, and its parts. Lengths and quantities are as they were typed. */
export interface PartTable {
  readonly board: readonly string[];
  readonly unit?: string;
  readonly spacing?: string;
  readonly rows: readonly PartRow[];
  /** The board is sought, so it need not be given. */
  readonly smallest?: boolean;
}

/** A puzzle as it is written: a field that is left out takes its default. Only a DLX file has no board. */
export interface Puzzle {
  readonly job: Job;
  readonly title?: string;
  readonly lattice?: Lattice;
  readonly turn?: Turn;
  readonly goal?: Goal;
  /** The axes on which the opposite edges of the board meet, as in "xy". */
  readonly wrap?: string;
  readonly board: Picture;

  readonly gaps?: boolean;
  readonly optional?: readonly Cell[];
  readonly labels?: readonly { readonly at: Cell; readonly label: string }[];
  readonly pieces?: readonly Piece[];
  readonly allow?: readonly (readonly [piece: string, board: string])[];
  readonly laid?: readonly { readonly piece: string; readonly cells: readonly Cell[] }[];

  readonly tiles?: readonly Tile[];
  readonly fit?: "equal" | "opposite" | "mixed";
  /** Flipping a tile changes the sign of each label. */
  readonly directed?: boolean;
  readonly border?: string;
  readonly clues?: readonly Clue[];

  readonly catalog?: Catalog;
  /** Where a bitmap's top left position lies on its map. Cells count from it. */
  readonly origin?: Cell;

  /** In a list of parts, it takes the place of the board and the pieces. */
  readonly table?: PartTable;
}

/** What the server works out about a valid puzzle, so that the page needs no rules of its own. */
export interface Facts {
  readonly lattice: Lattice;
  readonly turn: Turn;
  readonly goal: Goal;
  /** How many of the board's cells must be covered, and how many can be. */
  readonly cells: Count;
  /** How many cells the pieces or tiles can cover. */
  readonly area: Count;
  /** The pieces that are laid, or the tiles that are pinned, are a solution. */
  readonly complete?: boolean;
  /** The pieces may interlock, and a search can take them apart. */
  readonly apart?: boolean;
  /** It is solved only by its coordinates, so it has no count, list or hint. */
  readonly no_cells?: boolean;
  /** By piece: its row of the table, unless each has its own number. */
  readonly rows?: readonly number[];
  /** The formats of the export route that suit the puzzle, or a layout of it. */
  readonly exports?: readonly string[];
  /** By piece: its count, and each orientation as steps from its first cell, which must point down if `down`. */
  readonly pieces?: readonly {
    readonly count: Count;
    readonly orientations: readonly { readonly down?: boolean; readonly steps: readonly Cell[] }[];
  }[];
}

/** How to follow a piece of advice: by any one of the settings, with the values to choose from for the first. */
export interface Remedy {
  readonly settings: readonly string[];
  readonly values?: readonly string[];
}

export interface Fault {
  readonly message: string;
  readonly suggestion?: string;
  readonly remedy?: Remedy;
  readonly line?: number;
}

export interface TableFault extends Fault {
  /** Its field, such as "board.1" or "rows.4.count". */
  readonly key: string;
}

/** A puzzle in both its forms. With a fault, the form that was not sent may be missing, and so are the facts. */
export interface Draft {
  readonly text?: string;
  /** "toml", or "dlx" for bare items and options. */
  readonly format: string;
  readonly puzzle?: Puzzle;
  readonly facts?: Facts;
  readonly fault?: Fault;
  /** All those of a table, of which `fault` is the first. */
  readonly faults?: readonly TableFault[];
  /** What a reader passed over or assumed, in sentences to show once. */
  readonly notes?: readonly string[];
  /** How to read the file otherwise than the notes say was assumed. */
  readonly remedies?: readonly Remedy[];
}

export interface Placement {
  readonly piece: string;
  readonly cells?: readonly Cell[];
  readonly rect?: readonly [x: number, y: number, width: number, height: number];
  readonly color?: string;
  readonly at?: Cell;
  readonly turns?: number;
  readonly flipped?: boolean;
}

export interface Answer {
  readonly status: "solved" | "optimal" | "feasible" | "counted" | "impossible" | "stopped";
  readonly placements?: readonly Placement[];
  readonly options?: readonly (readonly string[])[];
  readonly spare?: readonly string[];
  /** The smallest board, on which the layout lies in place of the puzzle's. */
  readonly board?: string;
  readonly value?: number;
  readonly bound?: number;
  readonly greedy?: number;
  readonly total?: string;
  readonly distinct?: string;
  readonly found?: string;
  readonly apart?: string;
  readonly level?: number;
  /** Each has indices of placements, and the step that they go. If they are out, that is only a direction. */
  readonly moves?: readonly { readonly pieces: readonly number[]; readonly step: Cell; readonly out?: boolean }[];
  readonly reason?: string;
  readonly remedy?: Remedy;
  readonly evidence?: {
    readonly kind: string;
    readonly cells?: readonly Cell[];
    readonly pieces?: readonly string[];
    readonly labels?: readonly string[];
  };
  readonly diagnosis?: Diagnosis;
}

export interface Progress {
  readonly seconds: number;
  readonly nodes: number;
  readonly share: number;
  readonly found?: string;
  readonly value?: number;
  readonly bound?: number;
}

/** A side that may be mistyped. */
export interface Suspect {
  readonly piece: string;
  readonly side: Side;
  readonly label: string;
  readonly should_be: string;
}

/** A cell that has no tile, and the sides that would fit there. */
export interface Gap {
  readonly at: Cell;
  readonly needs: Tile;
}

export interface Diagnosis {
  readonly bad_joins?: readonly {
    readonly at: Cell;
    readonly side: Side;
    readonly suspects?: readonly Suspect[];
  }[];
  readonly missing?: readonly Gap[];
  readonly doubtful?: readonly Cell[];
  readonly thorough?: boolean;
}
