import { lookOf } from "../match/tiles";
import type { Answer, Puzzle } from "../model";
import { cellKey, covered } from "../picture";

/** The most solutions that the server lists. */
const maxListed = 1000;
/** A list starts from the beginning, so each is so many times as long as the last. */
const listGrowth = 8;

/** The solutions that have been found, in the order in which they are stepped through. */
export class Solutions {
  readonly known: Answer[];
  index = 0;
  private readonly indices = new Map<string, number>();

  constructor(first?: Answer) {
    this.known = first ? [first] : [];
  }

  hasNext(total: string | undefined): boolean {
    return this.index + 1 < Math.min(Number(total ?? maxListed), maxListed);
  }

  /** Returns its index, which is an earlier one if it is known. */
  add(solution: Answer, puzzle: Puzzle | undefined): number {
    const [first] = this.known;
    // The first may be a stored one, from before its puzzle was read.
    if (first && this.indices.size === 0) this.indices.set(keyOf(puzzle, first), 0);
    const key = keyOf(puzzle, solution);
    const index = this.indices.get(key) ?? this.known.push(solution) - 1;
    this.indices.set(key, index);
    return index;
  }

  /** How many to ask for. */
  get wanted(): number {
    return Math.min(maxListed, listGrowth * this.known.length);
  }
}

/** The same for a solution in whatever order its parts come. A rectangle may have too many cells to list. */
function keyOf(puzzle: Puzzle | undefined, { placements = [], options = [] }: Answer): string {
  const parts = placements.map((part) =>
    puzzle?.job === "match" ? lookOf(puzzle, part) : [part.piece, part.rect ?? covered(part).map(cellKey).sort()],
  );
  return [...parts, ...options]
    .map((part) => JSON.stringify(part))
    .sort()
    .join();
}
