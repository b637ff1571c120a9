// What remains of an answer once its findings are acted on, or its tiles pinned.

import type { Answer, Gap, Placement, Puzzle, Suspect } from "../model";
import { labelOn } from "./tiles";

/**
 * An outdated answer, with the lost tiles that have been added in their places, and without the joins
 * that have been corrected. It says nothing of other layouts, which the edit may have changed.
 */
export function leftovers(puzzle: Puzzle, { status, placements = [], spare = [], diagnosis }: Answer): Answer {
  if (!diagnosis) return { status, placements, spare };
  const { tiles = [] } = puzzle;
  const corrected = ({ piece, side, should_be }: Suspect) => labelOn(puzzle, Number(piece), side) === should_be;
  const bad_joins = diagnosis.bad_joins?.filter(({ suspects }) => !suspects?.some(corrected));

  const missing: Gap[] = [...(diagnosis.missing ?? [])];
  const added: Placement[] = [];
  for (let index = placements.length + spare.length; index < tiles.length; index++) {
    const at = missing.findIndex(({ needs }) => needs.every((label, side) => label === tiles[index]?.[side]));
    if (at >= 0) added.push({ piece: String(index + 1), at: missing.splice(at, 1)[0]?.at });
  }
  return { status, placements: [...placements, ...added], spare, diagnosis: { bad_joins, missing } };
}
