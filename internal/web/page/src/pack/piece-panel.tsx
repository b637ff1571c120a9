import { useMemo } from "preact/hooks";
import { describe, frameOf } from "../lattice";
import type { Count, Picture, Piece, Turn } from "../model";
import { cellsOf } from "../picture";
import { Solid } from "../solid/solid";
import { Choice, Field, NumberField, Panel, Select, useShown } from "../ui";
import type { Change, ViewProps } from "../view";
import { turns } from "./board-panel";
import { withMorePieces, withPiece } from "./edits";
import { colorOfPiece } from "./figures";
import { latticeOf } from "./rules";
import { colorsOf } from "./shapes";
import { Sketch } from "./sketch";
import { directionsOf, stanceOf } from "./stance";

interface Props extends Pick<ViewProps, "puzzle" | "facts" | "edit"> {
  readonly piece: Piece;
  readonly index: number;
  /** It has just been added, so its sketch comes into view. */
  readonly isNew: boolean;
  readonly onChoose: (index: number) => void;
  readonly onAdd: () => void;
}

const mostCopies = 1_000_000;
const kinds = [
  ["exact", "Exactly"],
  ["range", "Range"],
  ["any", "Any"],
] as const;

function Copies({ count: { min, max }, onChange }: { count: Count; onChange: (count: Count) => void }) {
  const kind = max === undefined ? "any" : max === min ? "exact" : "range";
  const some = Math.max(1, max ?? min);
  const choose = (next: string) => onChange(next === "any" ? { min: 0 } : { min: next === "exact" ? some : 0, max: some });
  return (
    <>
      <Choice label="Copies" value={kind} options={kinds} onChange={choose} />
      <div class="pack-fields">
        <NumberField
          label={kind === "exact" ? "Number" : "At least"}
          value={min}
          min={0}
          max={kind === "range" ? some : mostCopies}
          onChange={(n) => onChange({ min: n, max: kind === "exact" ? n : max })}
        />
        {kind === "range" && (
          <NumberField label="At most" value={some} min={min} max={mostCopies} onChange={(n) => onChange({ min, max: n })} />
        )}
      </div>
    </>
  );
}

export function PiecePanel({ puzzle, facts, edit, piece, index, isNew, onChoose, onAdd }: Props) {
  const { pieces = [] } = puzzle;
  const change = (changes: Partial<Piece>, how?: Change) => edit(withPiece(puzzle, piece, { ...piece, ...changes }), how);
  const redraw = (shape: Picture, stroke: string) =>
    change(
      { shape, pattern: undefined },
      { stroke, loss: piece.pattern && `That removed the colours of ${piece.name}'s cells.` },
    );
  const [lattice, color] = [latticeOf(puzzle), colorOfPiece(piece, index)];
  const alone = useMemo(() => [{ tag: "", color, cells: cellsOf(piece.shape) }], [color, piece.shape]);
  const shownColor = useShown(color);
  const colors = colorsOf(puzzle.board);

  const rename = (input: HTMLInputElement) => {
    const name = input.value.trim();
    const taken = pieces.some((other) => other !== piece && other.name === name);
    input.setCustomValidity(taken ? "Another piece has this name." : name ? "" : "A piece needs a name.");
    if (input.reportValidity()) change({ name });
  };
  const copy = () => {
    edit(withMorePieces(puzzle, [piece]));
    onChoose(pieces.length);
  };
  const remove = () => {
    edit(withPiece(puzzle, piece, undefined));
    onChoose(Math.min(index, pieces.length - 2)); // the next, so that a tray is cleared without going back to it
  };
  return (
    <Panel title={`Piece ${piece.name}`}>
      <Sketch
        key={`${lattice} ${index} of ${pieces.length}`}
        lattice={lattice}
        shape={piece.shape}
        reveal={isNew}
        color={color}
        onChange={redraw}
        onAdd={onAdd}
      />
      {describe(lattice).solid && piece.shape.depth > 1 && (
        <div class="pack-alone">
          <Solid
            compact
            pieces={alone}
            frame={frameOf(lattice, piece.shape)}
            stance={directionsOf(lattice, stanceOf(lattice, piece.shape))}
          />
        </div>
      )}
      <div class="pack-fields">
        <Field label="Name">
          <input key={piece.name} type="text" defaultValue={piece.name} onChange={(event) => rename(event.currentTarget)} />
        </Field>
        <Field label="Shown in">
          <input type="color" ref={shownColor} onChange={(event) => change({ color: event.currentTarget.value })} />
        </Field>
        {puzzle.goal === "cheapest" && (
          <Field label="Cost">
            <input
              key={piece.cost}
              type="number"
              required
              min={0}
              step={0.0001}
              defaultValue={`${piece.cost ?? 1}`}
              onChange={({ currentTarget }) => currentTarget.reportValidity() && change({ cost: currentTarget.valueAsNumber })}
            />
          </Field>
        )}
      </div>
      <Copies
        count={piece.count ?? facts?.pieces?.[index]?.count ?? { min: 1, max: 1 }}
        onChange={(count) => change({ count })}
      />
      <Select<Turn | "">
        label="Its turning"
        value={piece.turn ?? ""}
        options={[["", "As the other pieces"], ...turns]}
        onChange={(turn) => change({ turn: turn || undefined })}
      />
      {(colors.length > 1 || piece.on) && !piece.pattern && (
        <Select
          label="Lies on"
          value={piece.on ?? ""}
          options={[["", "Any one colour"], ...colors.map((color) => [color, `Colour ${color}`] as const)]}
          onChange={(on) => change({ on: on || undefined })}
        />
      )}
      <div class="row">
        <button type="button" onClick={copy}>
          Copy piece
        </button>
        <button type="button" onClick={remove}>
          Delete piece
        </button>
      </div>
    </Panel>
  );
}
