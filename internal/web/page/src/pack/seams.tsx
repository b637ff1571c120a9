// A board that wraps is drawn cut open. The cuts are dashed, and arrows pair the edges that meet.

import { useMemo } from "preact/hooks";
import { cellClass, holds, positions, roundOf, vectorOf } from "../lattice";
import { boundsOf, type Point, plus } from "../vector";
import { polyline } from "./outline";
import { corners, outermost, type Plan } from "./plan";

/** How far past the edge a piece that crosses it is drawn, and where the arrows are. */
const [stubLength, arrowDistance] = [0.32, 0.62];
const [arrowLength, headSize] = [0.5, 0.14];

const meetings = Object.entries({
  x: "The left edge meets the right.",
  y: "The top edge meets the bottom.",
  z: "The last layer meets the first.",
});

export const seamsInWords = (wrap: string) => meetings.flatMap(([axis, words]) => (wrap.includes(axis) ? words : [])).join(" ");

function layerBoxes(plan: Plan) {
  return Array.from({ length: plan.depth }, (_, z) => boundsOf(outermost(plan, [z]).flatMap((cell) => corners(plan, cell))));
}

/** The part of the drawing that pieces may take up. */
export function withinSeams(plan: Plan): string {
  return layerBoxes(plan)
    .map(
      ([[left, top], [right, bottom]]) =>
        `M${left - stubLength} ${top - stubLength}H${right + stubLength}V${bottom + stubLength}H${left - stubLength}Z`,
    )
    .join("");
}

function cuts(plan: Plan): string {
  const { flat, depth } = plan;
  const [across, down] = roundOf(plan);
  const crosses = (at: number, round: number) => round > 0 && (at < 0 || at >= round);
  return positions(flat)
    .flatMap((cell) =>
      cellClass(flat, cell).steps.flatMap((step, side) => {
        const [x, y] = plus(vectorOf(cell), step);
        const meets = holds(flat, [across ? (x + across) % across : x, down ? (y + down) % down : y]);
        if (!meets || !(crosses(x, across) || crosses(y, down))) return [];
        return Array.from({ length: depth }, (_, z) => {
          const ring = corners(plan, [cell[0], cell[1], z]);
          return polyline([...ring, ...ring].slice(side, side + 2));
        });
      }),
    )
    .join("");
}

/** An arrow along an edge, with one head or several. */
function arrow([x, y]: Point, [dx, dy]: Point, heads: number): string {
  const at = (along: number, aside = 0): Point => [x + dx * along + dy * aside, y + dy * along + dx * aside];
  const tips = Array.from({ length: heads }, (_, i) => arrowLength - 1.5 * headSize * i);
  const barbs = tips.map((tip) => [at(tip - headSize, headSize), at(tip), at(tip - headSize, -headSize)]);
  return [[at(-arrowLength), at(arrowLength)], ...barbs].map(polyline).join("");
}

function arrows(plan: Plan): string {
  const [across, down] = roundOf(plan);
  return layerBoxes(plan)
    .flatMap(([[left, top], [right, bottom]]) => [
      ...(across ? [left - arrowDistance, right + arrowDistance] : []).map((x) => arrow([x, (top + bottom) / 2], [0, 1], 1)),
      ...(down ? [top - arrowDistance, bottom + arrowDistance] : []).map((y) => arrow([(left + right) / 2, y], [1, 0], 2)),
    ])
    .join("");
}

export function Seams({ plan }: { plan: Plan }) {
  const { lattice, width, height, depth, phase, wrap } = plan;
  return useMemo(() => {
    const d = cuts(plan);
    return (
      <g class="seams">
        <path class="under" d={d} />
        <path class="cut" d={d} />
        <path d={arrows(plan)} />
      </g>
    );
  }, [lattice, width, height, depth, phase, wrap]);
}
