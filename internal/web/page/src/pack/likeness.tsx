// Small pictures of a solid piece. They are SVG, since a page may have only a few views in WebGL.

import type { ComponentChildren } from "preact";
import { centerOf, type Frame, neighbors, sidesOf } from "../lattice";
import type { Cell } from "../model";
import { cellKey, keysOf } from "../picture";
import { boundsOf, cross, dot, mean, normalOf, type Point, unit, type Vector } from "../vector";
import { circle, polyline } from "./outline";
import type { Plan } from "./plan";

interface Piece {
  readonly cells: readonly Cell[];
  readonly color: string;
}

/** From here no diagonal plane of a cube is seen edge on. */
const cubeEye = unit([0.45, 1, 0.7]);
/** From here no ball is hidden by one that it touches. */
const ballEye = unit([0.15, 1, 0.35]);
const light = unit([-0.3, 0.6, 1]);

function seenFrom(eye: Vector, point: Vector): Point {
  const right = unit(cross(eye, [0, 0, 1]));
  return [dot(point, right), dot(point, cross(eye, right))];
}

/** From -1, for the darkest, to 1. */
const shaded = (color: string, brightness: number) => ({ fill: `color-mix(in srgb, ${color} ${78 + 22 * brightness}%, black)` });

function Around({ points, room = 0, children }: { points: readonly Point[]; room?: number; children: ComponentChildren }) {
  const [[left, top], [right, bottom]] = boundsOf(points);
  const box = [left - room, top - room, right - left + 2 * room, bottom - top + 2 * room];
  return (
    <svg class="lattice thumbnail faces" viewBox={box.join(" ")} aria-hidden="true">
      {children}
    </svg>
  );
}

export function Faces({ frame, cells, color }: Piece & { frame: Frame }) {
  const own = keysOf(cells);
  const faces = cells
    .flatMap((cell) => {
      const beside = neighbors(frame, cell);
      return sidesOf(frame, cell).filter((_, side) => !own.has(cellKey(beside[side] ?? cell)));
    })
    .filter((face) => dot(normalOf(face), cubeEye) > 0)
    .sort((a, b) => dot(mean(a), cubeEye) - dot(mean(b), cubeEye))
    .map((face) => ({ seen: face.map((corner) => seenFrom(cubeEye, corner)), brightness: dot(normalOf(face), light) }));
  return (
    <Around points={faces.flatMap(({ seen }) => seen)}>
      {faces.map(({ seen, brightness }, i) => (
        <path key={i} d={`${polyline(seen)}Z`} style={shaded(color, brightness)} />
      ))}
    </Around>
  );
}

/** They stand as the plan's layers do, and are darker towards the back. */
export function Balls({ plan, cells, color }: Piece & { plan: Plan }) {
  const [right, front, up] = plan.directions;
  const centers = cells
    .map((cell) => centerOf(plan, cell))
    .map((center): Vector => [dot(center, right), dot(center, front), dot(center, up)])
    .sort((a, b) => dot(a, ballEye) - dot(b, ballEye))
    .map((center) => seenFrom(ballEye, center));
  return (
    <Around points={centers} room={0.5}>
      {centers.map((center, i) => (
        <path key={i} d={circle(center, 0.5)} style={shaded(color, (i + 1) / centers.length)} />
      ))}
    </Around>
  );
}
