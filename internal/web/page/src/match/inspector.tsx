import { useState } from "preact/hooks";
import type { Cell, Clue, Diagnosis, Puzzle } from "../model";
import { cellKey, colorAt } from "../picture";
import { NumberField } from "../ui";
import type { ViewProps } from "../view";
import { LooseTile } from "./face";
import type { Looks } from "./looks";
import { lostClues } from "./losses";
import { lyingAt, place, posed, withClue, withoutClue, withTile } from "./tiles";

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

const turnWords = ["as written", "turned a quarter clockwise", "turned upside down", "turned a quarter anticlockwise"];

/** What lies on the chosen cell, and what can be done there. */
export function Inspector({ puzzle, cell, laid, missing, looks, edit, amend, showCard }: InspectorProps) {
  const [typed, setTyped] = useState(1);
  const tileCount = puzzle.tiles?.length ?? 0;
  const wanted = Math.min(typed, tileCount);
  const tile = lyingAt(laid, cell);
  const pinned = lyingAt(puzzle.clues, cell);
  const needs = missing?.find(({ at }) => cellKey(at) === cellKey(cell))?.needs;
  const hole = colorAt(puzzle.board, cell) === undefined;
  const shown = tile ? posed(puzzle, tile) : needs;

  function contents(): string {
    if (!tile) return hole ? "a hole" : needs ? `a missing tile, which needs ${needs.join(" ")}` : "empty";
    const lying = tile.flipped
      ? `mirrored${tile.turns & 3 ? ` and ${turnWords[tile.turns & 3]}` : ""}`
      : turnWords[tile.turns & 3];
    return `tile ${tile.tile}, ${lying}${pinned ? ", pinned as a clue" : ""}`;
  }

  function pinWanted() {
    const next = withClue(puzzle, { tile: wanted, at: cell, turns: 0 });
    edit(next, { loss: lostClues(puzzle, next) });
  }

  return (
    <div class="jigsaw-inspector">
      {shown && <LooseTile tile={shown} looks={looks} number={tile?.tile} />}
      <div>
        <p aria-live="polite">
          <b>{place(cell)}</b> is {contents()}.
        </p>
        <div class="row">
          {tile && (
            <button type="button" onClick={() => amend(pinned ? withoutClue(puzzle, cell) : withClue(puzzle, tile))}>
              {pinned ? "Unpin" : "Pin as a clue"}
            </button>
          )}
          {pinned && puzzle.turn !== "none" && (
            <button type="button" onClick={() => edit(withClue(puzzle, { ...pinned, turns: (pinned.turns + 1) & 3 }))}>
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
