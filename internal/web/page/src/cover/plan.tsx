import { useEffect, useState } from "preact/hooks";
import * as api from "../api";
import type { Answer, Puzzle } from "../model";
import { figure } from "../wording";
import { mostMosaicSide } from "./mosaic-form";

/** A search that is still improving gives answers faster than this, and those are not asked about. */
const settleMilliseconds = 200;
const mostLots = 40;

/** Asks whether a tiling can be built as a mosaic, and which of its plates cannot be ordered from a list. */
export function usePlan(puzzle: Puzzle, answer: Answer): { isMosaic: boolean; omitted: api.Omissions | undefined } {
  const [known, setKnown] = useState<{ answer: Answer; omitted: api.Omissions }>();
  useEffect(() => {
    if (Math.max(puzzle.board.width, puzzle.board.height) > mostMosaicSide) return setKnown(undefined);
    let wanted = true;
    async function ask() {
      const omitted = await api.omissions(puzzle, answer).catch(() => undefined);
      if (wanted) setKnown(omitted && { answer, omitted });
    }
    const timer = setTimeout(ask, answer.status === "optimal" ? 0 : settleMilliseconds);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [answer]);
  return { isMosaic: known !== undefined, omitted: known?.answer === answer ? known.omitted : undefined };
}

export function OmissionsNotice({ note, omissions }: api.Omissions) {
  if (omissions.length === 0) return null;
  const lots = omissions.slice(0, mostLots).map(({ color, size, count }) => `${figure(count)} × ${size} ${color}`);
  const more = omissions.length > mostLots ? ", and more in the instructions" : "";
  return (
    <p class="cover-offer" role="status">
      {note} To order by hand: {lots.join(", ")}
      {more}.
    </p>
  );
}
