// The board with what lies on it, to paint or to lay pieces on.

import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../model";
import { cellKey, colorAt } from "../picture";
import { Choice } from "../ui";
import type { ViewProps } from "../view";
import { type Figure, Figures, Hatching } from "./drawing";
import { brushed, keysOf, latticeOf } from "./edits";
import { Ground } from "./ground";
import type { Hand } from "./hand";
import { extent, frameOf, holds } from "./lattice";
import { placedOver } from "./laying";
import { outline } from "./outline";
import { Surface } from "./surface";
import type { Tool } from "./toolbar";

interface Props extends Pick<ViewProps, "puzzle" | "answer" | "edit"> {
  readonly figures: readonly Figure[];
  readonly tool: Tool;
  readonly hand: Hand | undefined;
  readonly onLift: (name: string) => void;
}

const zooms = ["1", "2", "4", "8"].map((value) => ({ value, label: `${value}×` }));
const widestUnzoomed = 24;

export function Board({ puzzle, answer, edit, figures, tool, hand, onLift }: Props) {
  const { board, laid = [] } = puzzle;
  const lattice = latticeOf(puzzle);
  const [zoom, setZoom] = useState("1");
  const frame = useMemo(() => frameOf(lattice, board), [lattice, board]);
  const figureAt = useMemo(
    () => new Map(figures.flatMap((figure) => figure.cells.map((cell) => [cellKey(cell), figure] as const))),
    [figures],
  );
  const laidAt = (cell: Cell) => (figureAt.get(cellKey(cell))?.laid ? figureAt.get(cellKey(cell)) : undefined);
  const labelAt = (cell: Cell) => puzzle.labels?.find(({ at }) => cellKey(at) === cellKey(cell))?.label;
  const isFree = (cell: Cell) => holds(frame, cell) && colorAt(board, cell) !== undefined && !laidAt(cell);
  const placed = (at: Cell) =>
    tool === "lay" && hand && !hand.spent && !laidAt(at) ? placedOver(frame, hand.orientation, at, isFree) : undefined;

  const layOrLift = (at: Cell) => {
    const [lifted, place] = [laidAt(at), placed(at)];
    if (lifted) {
      edit({ ...puzzle, laid: laid.filter(({ cells }) => !keysOf(cells).has(cellKey(at))) });
      onLift(lifted.name);
    } else if (hand && place?.fits) {
      edit({ ...puzzle, laid: [...laid, { piece: hand.piece.name, cells: place.cells }] });
    } else if (!place && labelAt(at)) {
      edit(brushed(puzzle, [at], colorAt(board, at) ? "erase" : "cell"));
    }
  };
  const stroke = (cells: readonly Cell[], name: string) => {
    if (tool === "lay") return cells.forEach(layOrLift);
    const next = brushed(puzzle, cells, tool);
    if (next !== puzzle) edit(next, { stroke: name });
  };
  const ghost = (at: Cell) => {
    const place = placed(at);
    const cells = place?.cells.filter((cell) => (cell[2] ?? 0) >= 0 && (cell[2] ?? 0) < frame.depth) ?? [];
    return place && <path class={place.fits ? "ghost" : "ghost misfit"} d={outline(frame, cells, 0.06)} fill={hand?.color} />;
  };
  const describe = (at: Cell) => {
    const figure = figureAt.get(cellKey(at));
    const what = figure ? `${figure.laid ? "laid " : ""}piece ${figure.name}` : colorAt(board, at) ? "empty cell" : "no cell";
    const place = placed(at);
    return [what, labelAt(at), place && (place.fits ? "the piece fits" : "the piece does not fit")].filter(Boolean).join(", ");
  };

  // A dark bed fills the chinks between the round corners of an answer's pieces.
  const bed = useMemo(
    () =>
      figures.length > laid.length + 1 &&
      outline(
        frame,
        figures.flatMap(({ cells }) => cells),
        0,
      ),
    [frame, figures],
  );
  const large = Math.max(...extent(frame)) > widestUnzoomed;
  const evidence = answer?.evidence?.cells;
  return (
    <div class="pack-board">
      <div class="pack-scroll" style={{ "--zoom": large ? zoom : "1" }}>
        <Surface frame={frame} label="Board" paints={tool !== "lay"} onStroke={stroke} describe={describe} ghost={ghost}>
          <Ground frame={frame} puzzle={puzzle} />
          {bed && <path class="bed" d={bed} />}
          <Figures frame={frame} figures={figures} />
          {evidence && <Hatching frame={frame} cells={evidence} />}
        </Surface>
      </div>
      {large && <Choice label="Zoom" value={zoom} options={zooms} onChange={setZoom} />}
    </div>
  );
}
