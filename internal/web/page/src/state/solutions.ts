import type { Answer } from "../model";
import { cellKey, covered } from "../picture";

/** The most solutions that the server lists. */
const maxListed = 1000;

/** The solutions that have been found, in the order in which they are stepped through. */
export class Solutions {
  readonly known: Answer[] = [];
  index = 0;
  private readonly keys = new Set<string>();

  hasNext(total: string | undefined): boolean {
    return this.index + 1 < Math.min(Number(total ?? maxListed), maxListed);
  }

  add(solution: Answer) {
    const key = keyOf(solution);
    if (!this.keys.has(key)) this.known.push(solution);
    this.keys.add(key);
  }

  /** How many to ask for. A list starts from the beginning, so each is several times as long as the last. */
  get wanted(): number {
    return Math.min(maxListed, 8 * this.known.length);
  }
}

/** The same for a solution in whatever order its parts come. A rectangle may have too many cells to list. */
function keyOf({ placements = [], options = [] }: Answer): string {
  const parts = placements.map((part) => [part.piece, part.turns, part.flipped, part.rect ?? covered(part).map(cellKey).sort()]);
  return [...parts, ...options]
    .map((part) => JSON.stringify(part))
    .sort()
    .join();
}
