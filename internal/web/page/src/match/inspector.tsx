import { useState } from "preact/hooks";
import type { Cell, Clue, Diagnosis, Puzzle } from "../model";
import { cellKey } from "../picture";
import { NumberField } from "../ui";
import type { ViewProps } from "../view";
import { listed } from "../wording";
import { LooseTile } from "./face";
import { type Layout, layoutOf } from "./layout";
import type { Looks } from "./looks";
import { lostClues } from "./losses";
import { lyingAt, place, posed, turned, withClue, withoutClue, withTile } from "./tiles";

interface InspectorProps {
  readonly puzzle: Puzzle;
  readonly cell: Cell;
  readonly laid: readonly Clue[];
  readonly missing: Diagnosis["missing"];
  readonly looks: Looks;
  readonly edit: ViewProps["edit"];
  readonly amend: (puzzle: Puzzle) => void;
  readonly showCard: (number: number) => void;
}

/** How a tile lies, by where the side that is written first has gone. */
function poseInWords(layout: Layout, { at, turns, flipped }: Clue): string {
  const [first, lying] = [layout.shape.written[0]?.name, layout.outlineAt(at)[turns]?.name];
  if (first === lying && layout.outlineAt(at) === layout.shape.written) return flipped ? "mirrored" : "as written";
  return `${flipped ? "mirrored, " : ""}with its ${first} side at the ${lying}`;
}

function seamsInWords(layout: Layout, at: Cell): string {
  const joins = layout.outlineAt(at).flatMap(({ name }, side) => {
    const crossing = layout.has(at) && layout.crossing({ at, side });
    return crossing ? [`its ${name} meets ${place(crossing.other.at)}`] : [];
  });
  return joins.length > 0 ? ` Across the seam, ${listed(joins)}.` : "";
}

/** What lies on the chosen cell, and what can be done there. */
export function Inspector({ puzzle, cell, laid, missing, looks, edit, amend, showCard }: InspectorProps) {
  const [typed, setTyped] = useState(1);
  const tileCount = puzzle.tiles?.length ?? 0;
  const wanted = Math.min(typed, tileCount);
  const tile = lyingAt(laid, cell);
  const pinned = lyingAt(puzzle.clues, cell);
  const needs = missing?.find(({ at }) => cellKey(at) === cellKey(cell))?.needs;
  const layout = layoutOf(puzzle);
  const hole = !layout.has(cell);
  const shown = tile ? posed(puzzle, tile) : needs;

  function contents(): string {
    if (!tile) return hole ? "not on the board" : needs ? `a missing tile, which needs ${needs.join(" ")}` : "empty";
    return `tile ${tile.tile}, ${poseInWords(layout, tile)}${pinned ? ", pinned as a clue" : ""}`;
  }

  function pinWanted() {
    const next = withClue(puzzle, { tile: wanted, at: cell, turns: 0 });
    edit(next, { loss: lostClues(puzzle, next) });
  }

  return (
    <div class="jigsaw-inspector">
      {shown && <LooseTile tile={shown} looks={looks} number={tile?.tile} outline={layout.outlineAt(cell)} />}
      <div>
        <p aria-live="polite">
          <b>{place(cell)}</b> is {contents()}.{seamsInWords(layout, cell)}
        </p>
        <div class="row">
          {tile && (
            <button type="button" onClick={() => amend(pinned ? withoutClue(puzzle, cell) : withClue(puzzle, tile))}>
              {pinned ? "Unpin" : "Pin as a clue"}
            </button>
          )}
          {pinned && puzzle.turn !== "none" && (
            <button type="button" onClick={() => edit(withClue(puzzle, turned(puzzle, pinned, 1)))}>
              Turn the clue
            </button>
          )}
          {pinned && puzzle.turn === "flip" && (
            <button type="button" onClick={() => edit(withClue(puzzle, { ...pinned, flipped: !pinned.flipped }))}>
              Flip the clue
            </button>
          )}
          {tile && (
            <button type="button" onClick={() => showCard(tile.tile)}>
              Edit its sides
            </button>
          )}
          {needs && (
            <button type="button" onClick={() => amend(withTile(puzzle, needs))}>
              Add this tile
            </button>
          )}
          {!tile && !needs && !hole && tileCount > 0 && (
            <>
              <NumberField label="Tile" value={wanted} min={1} max={tileCount} onChange={setTyped} />
              <button type="button" onClick={pinWanted}>
                Pin it here
              </button>
            </>
          )}
        </div>
      </div>
    </div>
  );
}
