// A sheet on which to draw a piece.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cell, Lattice, Picture } from "../model";
import { cellsOf, colorAt, painted } from "../picture";
import { Figures } from "./drawing";
import { frameOf, isStaggered } from "./lattice";
import { plainColor, trimmed } from "./shapes";
import { Surface } from "./surface";

interface Props {
  readonly lattice: Lattice;
  readonly shape: Picture;
  readonly color: string;
  /** Scrolls to the sheet, which on a narrow screen lies far below the tray. */
  readonly reveal: boolean;
  readonly onChange: (shape: Picture, stroke: string) => void;
}

const sameShape = (a: Picture, b: Picture) => JSON.stringify(a) === JSON.stringify(b);

function sheetFor(lattice: Lattice, shape: Picture, more = 0): Picture {
  const room = (length: number) => more + (length < 3 && lattice !== "cube" ? 2 : 1);
  return trimmed(lattice, shape, [
    isStaggered(lattice) ? 2 * room(shape.width / 2) : room(shape.width),
    room(shape.height),
    lattice === "cube" ? 1 + more : 0,
  ]);
}

export function Sketch({ lattice, shape, color, reveal, onChange }: Props) {
  // The sheet stays put while it is drawn on, though the shape's own box moves.
  const [drawn, setDrawn] = useState<Picture>();
  const sheet = useMemo(
    () => (drawn && sameShape(trimmed(lattice, drawn), trimmed(lattice, shape)) ? drawn : sheetFor(lattice, shape)),
    [lattice, drawn, shape],
  );
  const frame = useMemo(() => frameOf(lattice, sheet), [lattice, sheet]);
  const figures = useMemo(() => [{ name: "", tag: "", color, cells: cellsOf(sheet) }], [color, sheet]);
  const current = useRef({ stroke: "", erases: false });
  const [refused, setRefused] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (reveal) element.current?.scrollIntoView({ block: "nearest" });
  }, [reveal]);

  const draw = (cells: readonly Cell[], stroke: string, isLine?: boolean) => {
    if (current.current.stroke !== stroke)
      current.current = { stroke, erases: !isLine && cells.slice(0, 1).some((cell) => colorAt(sheet, cell)) };
    const ink = current.current.erases ? undefined : plainColor;
    const next = painted(sheet, cells, ink);
    const isEmpty = !next.marks.some(Boolean);
    setRefused(isEmpty);
    if (isEmpty || cells.every((cell) => colorAt(sheet, cell) === ink)) return;
    setDrawn(next);
    onChange(trimmed(lattice, next), stroke);
  };
  return (
    <div ref={element} class="pack-sketch">
      <Surface
        frame={frame}
        label="Shape"
        paints
        onStroke={draw}
        describe={(cell) => (colorAt(sheet, cell) ? "cell" : "no cell")}
      >
        <Figures frame={frame} figures={figures} />
      </Surface>
      <p class="pack-note">
        <span role="status">{refused ? "A piece needs at least one cell." : "Drag to draw. Start on a cell to erase."}</span>
        <button type="button" onClick={() => setDrawn(sheetFor(lattice, shape, 1))}>
          More room
        </button>
      </p>
    </div>
  );
}
