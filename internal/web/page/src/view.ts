import type { Answer, Facts, Fault, Puzzle } from "./model";
import type { Upload } from "./state/version";
import type { EditOptions } from "./state/workspace";

export interface Change extends EditOptions {
  /** What the edit removes besides what was asked for. It is told, with a button that undoes it. */
  readonly loss?: string;
}

/** What the shell gives the editor of each job. */
export interface ViewProps {
  readonly puzzle: Puzzle;
  /** Those of the last valid puzzle, so they lag a moment behind an edit, and for as long as there is a fault. None if an edit could not be checked. */
  readonly facts: Facts | undefined;
  readonly fault: Fault | undefined;
  /** The layout, the best so far, or the reason why there is none. An edit clears it, unless it keeps the layout. */
  readonly answer: Answer | undefined;
  /** The answer is from before an edit, so it proves nothing about this puzzle. */
  readonly outdated: boolean;
  readonly upload: Upload | undefined;
  /** Replaces the puzzle. */
  readonly edit: (puzzle: Puzzle, change?: Change) => void;
  /** Starts a search, as its button does. */
  readonly ask: (question: "solve" | "best fit" | "missing") => void;
  /** Runs a task, and shows its failure to the visitor. */
  readonly attempt: (task: () => Promise<void>) => void;
  /** Downloads the answer in a format of the export route. */
  readonly download: (format: string) => void;
}
