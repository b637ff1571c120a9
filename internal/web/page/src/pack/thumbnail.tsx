import { useMemo } from "preact/hooks";
import type { Lattice, Picture } from "../model";
import { cellsOf } from "../picture";
import { Drawing, Figures } from "./drawing";
import { frameOf, positions } from "./lattice";
import { tiles } from "./outline";

export function Thumbnail({ lattice, shape, color }: { lattice: Lattice; shape: Picture; color: string }) {
  return useMemo(() => {
    const frame = frameOf(lattice, shape);
    return (
      <Drawing frame={frame} label="Its shape" class="lattice thumbnail" aria-hidden="true">
        {shape.depth > 1 && <path class="room" d={tiles(frame, positions(frame))} />}
        <Figures frame={frame} figures={[{ name: "", tag: "", color, cells: cellsOf(shape) }]} />
      </Drawing>
    );
  }, [lattice, shape, color]);
}
