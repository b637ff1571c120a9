// A sheet on which to draw a piece.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { describe, frameOf } from "../lattice";
import type { Cell, Lattice, Picture } from "../model";
import { cellsOf, colorAt, painted } from "../picture";
import { Choice } from "../ui";
import { Figures, mostPositions } from "./drawing";
import { Underlay } from "./ground";
import { extent, inRows, planOf } from "./plan";
import { plainColor, trimmed } from "./shapes";
import { largerSheet, sheetFor } from "./sheet";
import { type Stance, stanceOf } from "./stance";
import { StanceChoice } from "./stance-choice";
import { Surface } from "./surface";
import { useZoom, zooms } from "./zoom";

interface Props {
  readonly lattice: Lattice;
  readonly shape: Picture;
  readonly color: string;
  /** Goes to the sheet, which on a narrow screen lies far below the tray. */
  readonly reveal: boolean;
  readonly onChange: (shape: Picture, stroke: string) => void;
  /** Starts another piece. */
  readonly onAdd: () => void;
}

/** The sheet lies in a narrow column. */
const sheetAspect = 0.7;

const sameShape = (a: Picture, b: Picture) => JSON.stringify(a) === JSON.stringify(b);

export function Sketch({ lattice, shape, color, reveal, onChange, onAdd }: Props) {
  const [stance, setStance] = useState(() => stanceOf(lattice, shape));
  // The sheet stays put while it is drawn on, though the shape's own box moves.
  const [drawn, setDrawn] = useState<Picture>();
  const sheet = useMemo(
    () => (drawn && sameShape(trimmed(lattice, drawn), trimmed(lattice, shape)) ? drawn : sheetFor(lattice, shape, stance)),
    [lattice, drawn, shape, stance],
  );
  const plan = useMemo(() => inRows(planOf(frameOf(lattice, sheet), stance), sheetAspect), [lattice, sheet, stance]);
  const own = useMemo(() => cellsOf(sheet), [sheet]);
  const figures = useMemo(() => [{ name: "", tag: "", color, cells: own }], [color, own]);
  const { scroller, zoom, setZoom, offered } = useZoom(extent(plan));
  const current = useRef({ stroke: "", erases: false });
  const [refused, setRefused] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!reveal) return;
    element.current?.scrollIntoView({ block: "nearest" });
    element.current?.querySelector("svg")?.focus({ preventScroll: true });
  }, [reveal]);

  const draw = (cells: readonly Cell[], stroke: string, isLine?: boolean) => {
    if (current.current.stroke !== stroke) {
      // A new piece has one cell, and the natural way to draw it starts there.
      const startsOnPiece = cells.slice(0, 1).some((cell) => colorAt(sheet, cell));
      current.current = { stroke, erases: startsOnPiece && !isLine && own.length > 1 };
    }
    const ink = current.current.erases ? undefined : plainColor;
    const next = painted(sheet, cells, ink);
    const isEmpty = !next.marks.some(Boolean);
    setRefused(isEmpty);
    if (isEmpty || cells.every((cell) => colorAt(sheet, cell) === ink)) return;
    setDrawn(next);
    onChange(trimmed(lattice, next), stroke);
  };
  const advice = own.length > 1 ? "Drag to draw. Start on a cell to erase." : "Drag to draw.";
  const turnSheet = (next: Stance) => {
    setStance(next);
    setDrawn(undefined);
  };
  return (
    <div ref={element} class={plan.layers > 1 ? "pack-sketch layered" : "pack-sketch"}>
      <div ref={scroller} class="pack-scroll" style={{ "--zoom": zoom }}>
        <Surface
          plan={plan}
          label="Shape"
          paints
          onStroke={draw}
          describe={(cell) => (colorAt(sheet, cell) ? "cell" : "no cell")}
        >
          <Underlay plan={plan} cells={own} />
          <Figures plan={plan} figures={figures} />
        </Surface>
      </div>
      <p class="pack-note" role="status">
        {refused ? "A piece needs at least one cell." : advice}
      </p>
      <div class="row">
        <button
          type="button"
          disabled={sheet.marks.length > mostPositions / 2}
          onClick={() => setDrawn(largerSheet(lattice, shape, stance, sheet))}
        >
          {describe(lattice).solid && plan.layers === 1 ? "More layers" : "More room"}
        </button>
        <button type="button" onClick={onAdd}>
          Add another piece
        </button>
      </div>
      {offered && <Choice label="Zoom the shape" value={zoom} options={zooms} onChange={setZoom} />}
      {describe(lattice).balls && (
        <StanceChoice label="Draw it in layers of" picture={shape} stance={stance} onChange={turnSheet} />
      )}
    </div>
  );
}
