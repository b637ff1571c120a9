import { useState } from "preact/hooks";
import type { ViewProps } from "../view";
import { amount } from "./areas";
import { colorOfPiece } from "./figures";
import { copiesLaid } from "./hand";
import { latticeOf } from "./rules";
import { Thumbnail } from "./thumbnail";

interface Props extends Pick<ViewProps, "puzzle" | "facts" | "answer"> {
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
  readonly onAdd: () => void;
}

const pageSize = 120;

export function Tray({ puzzle, facts, answer, chosen, onChoose, onAdd }: Props) {
  const { pieces = [] } = puzzle;
  const [shown, setShown] = useState(pageSize);
  const blamed = new Set(answer?.evidence?.pieces);
  return (
    <fieldset class="pack-tray" aria-label="Pieces">
      {pieces.map((piece, i) => {
        if (i >= shown && i !== chosen && !blamed.has(piece.name)) return null;
        const count = piece.count ?? facts?.pieces?.[i]?.count;
        const laid = copiesLaid(puzzle, piece);
        const copies = count && amount(count) !== "1" ? `× ${amount(count)}` : "";
        const notes = [copies, laid > 0 && (copies ? `${laid} laid` : "laid"), blamed.has(piece.name) && "⚠ at fault"]
          .filter(Boolean)
          .join(", ");
        return (
          <button
            key={i}
            type="button"
            class={blamed.has(piece.name) ? "blamed" : laid === count?.max ? "spent" : undefined}
            aria-label={`Piece ${piece.name} ${notes}`.trim()}
            aria-pressed={i === chosen}
            onClick={() => onChoose(i === chosen ? -1 : i)}
          >
            <Thumbnail lattice={latticeOf(puzzle)} shape={piece.shape} color={colorOfPiece(piece, i)} />
            <b>{piece.name}</b> {notes && <small>{notes}</small>}
          </button>
        );
      })}
      {pieces.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown + pageSize)}>
          Show more
        </button>
      )}
      <button type="button" class="more" aria-label="Add a piece" onClick={onAdd}>
        <b>+</b>
        <small>Add a piece</small>
      </button>
    </fieldset>
  );
}
