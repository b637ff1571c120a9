// Version 1 of the store: one history for all puzzles, under one key of localStorage.

import type { Draft } from "../model";
import type { Version } from "./version";
import { newWork, type Work } from "./work";

export const releasedKey = "inlay.work.1";

interface Step extends Draft {
  readonly text: string;
  /** The same for all steps of one puzzle. */
  readonly opening: number;
  readonly behind: "text" | "drawing";
}

/** The puzzles in that history, each with its own steps. The one that was open comes last. */
export function releasedWorks(stored: string): Work[] {
  const steps: Step[] = JSON.parse(stored);
  const puzzles = new Map<number, Version[]>();
  for (const { text, format, puzzle, facts, opening, behind } of steps) {
    const version: Version = { text, format, puzzle, facts, edited: behind === "text" ? "drawing" : "text", behind: true };
    puzzles.set(opening, [...(puzzles.get(opening) ?? []), { ...version, title: puzzle?.title }]);
  }
  return [...puzzles.values()].flatMap((past) => {
    const current = past.pop();
    return current ? newWork(current, true, past) : [];
  });
}
