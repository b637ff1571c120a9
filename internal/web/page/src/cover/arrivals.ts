// An inventory or a photograph that is opened or dropped goes to the mosaic that it is for.

import * as api from "../api";
import type { Puzzle } from "../model";
import { emptyPicture } from "../picture";
import { Observable } from "../state/observable";
import { isInventory } from "./catalog";

class Arrivals extends Observable {
  private waiting: { readonly kind: "inventory" | "photo"; readonly file: File } | undefined;

  put(kind: "inventory" | "photo", file: File) {
    this.waiting = { kind, file };
    this.notify();
  }

  take() {
    const { waiting } = this;
    this.waiting = undefined;
    return waiting;
  }
}

/** A file waits here until the cover's editor takes it. */
export const arrivals = new Arrivals();

const blankSide = 32;

export async function blankMosaic(): Promise<Puzzle> {
  return { job: "cover", board: emptyPicture(blankSide, blankSide), catalog: { parts: (await api.examples()).plates } };
}

/** Whether a puzzle is a mosaic but for its picture. */
export function lacksPhoto(puzzle: Puzzle | undefined): boolean {
  if (puzzle?.job !== "cover" || !puzzle.catalog || puzzle.board.marks.some(Boolean)) return false;
  return isInventory(puzzle.catalog) || (puzzle.catalog.parts?.some(({ number }) => number) ?? false);
}
