import { useMemo } from "preact/hooks";
import { describe, type Lattice } from "../lattice";
import type { Picture } from "../model";
import { cellsOf } from "../picture";
import { Drawing, Figures } from "./drawing";
import { Trace, tintOf } from "./ground";
import { Balls, Faces } from "./likeness";
import { circle, tiles } from "./outline";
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
  /** A shape of several layers is otherwise drawn as a solid. */
  readonly inLayers?: boolean;
}

/** Each face or ball is an element of the page, so a larger shape stays in layers. */
const mostInSpace = 500;

export function Thumbnail({ lattice, shape, color, stance, asked, inLayers }: Props) {
  return useMemo(() => {
    const { layer, balls } = describe(lattice);
    const cells = cellsOf(shape);
    const plan = shapePlan(lattice, shape, stance);
    if (!layer || (plan.layers > 1 && !inLayers && cells.length <= mostInSpace))
      return balls ? <Balls {...{ plan, cells, color }} /> : <Faces frame={plan} {...{ cells, color }} />;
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
  }, [lattice, shape, color, stance, asked, inLayers]);
}
