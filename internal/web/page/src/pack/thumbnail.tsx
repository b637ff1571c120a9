import { useMemo } from "preact/hooks";
import { describe, type Frame, frameOf, type Lattice, neighbors, sidesOf } from "../lattice";
import type { Cell, Picture } from "../model";
import { cellKey, cellsOf } from "../picture";
import { boundsOf, cross, dot, mean, type Point, plus, unit, type Vector } from "../vector";
import { Drawing, Figures } from "./drawing";
import { Trace, tintOf } from "./ground";
import { circle, polyline, tiles } from "./outline";
import { center, roomOf, shapePlan } from "./plan";
import { anyColor } from "./shapes";
import type { Stance } from "./stance";

interface Props {
  readonly lattice: Lattice;
  readonly shape: Picture;
  readonly color: string;
  readonly stance?: Stance;
  /** The colour of the board that each cell must lie on, in reading order. */
  readonly asked?: readonly (string | undefined)[];
}

export function Thumbnail({ lattice, shape, color, stance, asked }: Props) {
  return useMemo(() => {
    const { layer, balls } = describe(lattice);
    const cells = cellsOf(shape);
    if (!layer) return <Faces frame={frameOf(lattice, shape)} cells={cells} color={color} />;
    const plan = shapePlan(lattice, shape, stance);
    return (
      <Drawing plan={plan} label="Its shape" class="lattice thumbnail" aria-hidden="true">
        {balls ? <Trace plan={plan} cells={cells} /> : plan.layers > 1 && <path class="room" d={tiles(plan, roomOf(plan))} />}
        <Figures plan={plan} figures={[{ name: "", tag: "", color, cells }]} />
        {cells.map((cell, i) => {
          const under = asked?.[i];
          return (
            under && under !== anyColor && <path key={i} class="asked" d={circle(center(plan, cell), 0.3)} fill={tintOf(under)} />
          );
        })}
      </Drawing>
    );
  }, [lattice, shape, color, stance, asked]);
}

/** From here no diagonal plane of a cube is seen edge on. */
const eye = unit([0.45, 1, 0.7]);
const right = unit(cross(eye, [0, 0, 1]));
const down = cross(eye, right);
const light = unit([-0.3, 0.6, 1]);

/** Layers say little of cells that reach across them, so these are drawn as a solid. */
export function Faces({ frame, cells, color }: { frame: Frame; cells: readonly Cell[]; color: string }) {
  const own = new Set(cells.map(cellKey));
  const faces = cells
    .flatMap((cell) => sidesOf(frame, cell).filter((_, side) => !own.has(cellKey(neighbors(frame, cell)[side] ?? cell))))
    .map((corners) => {
      const [a, b, c] = corners as [Vector, Vector, Vector];
      const seen = corners.map((corner): Point => [dot(corner, right), dot(corner, down)]);
      return { seen, normal: unit(cross(plus(b, a, -1), plus(c, b, -1))), nearness: dot(mean(corners), eye) };
    })
    .filter(({ normal }) => dot(normal, eye) > 0)
    .sort((a, b) => a.nearness - b.nearness);
  const [low, high] = boundsOf(faces.flatMap(({ seen }) => seen));
  return (
    <svg class="lattice thumbnail faces" viewBox={`${low.join(" ")} ${high[0] - low[0]} ${high[1] - low[1]}`} aria-hidden="true">
      {faces.map(({ seen, normal }, i) => (
        <path
          key={i}
          d={`${polyline(seen)}Z`}
          style={{ fill: `color-mix(in srgb, ${color} ${78 + 22 * dot(normal, light)}%, black)` }}
        />
      ))}
    </svg>
  );
}
