// What is drawn around the pieces. It is SVG, so that it takes its colours from the theme.

import { dot, normalOf, type Vector } from "../vector";
import { project, type Sight } from "./space";
import type { Face } from "./surface";

/** What stands round the pieces: a container, or the seams of a board that wraps. */
export interface Enclosure {
  readonly kind: "container" | "seams";
  readonly walls: readonly Face[];
}

/** The walls that are nearer than the pieces, or else those that are behind them. */
export function Walls({ kind, walls, sight, near }: Enclosure & { sight: Sight; near: boolean }) {
  const seen = walls.filter((wall) => dot(normalOf(wall), sight.eye) > 0 === near);
  const path = seen.map((wall) => `M${wall.map((corner) => project(sight, corner)).join("L")}Z`).join("");
  return <path class={`${kind} ${near ? "near-walls" : "far-walls"}`} d={path} />;
}

const compassArm = 20;
const compassRoom = 54;

/** Shows which way the named directions run. */
export function Compass({ ways, sight }: { ways: Readonly<Record<string, Vector>>; sight: Sight }) {
  return (
    <g class="compass" transform={`translate(${compassRoom} ${sight.height - compassRoom + 12})`}>
      {Object.entries(ways).map(([name, way]) => {
        const [x, y] = [dot(way, sight.right), -dot(way, sight.up)];
        const length = Math.hypot(x, y);
        const [across, down] = [compassArm * x + (17 * x) / length, compassArm * y + (9 * y) / length];
        return (
          length > 0.2 && (
            <g key={name}>
              <path d={`M0,0L${compassArm * x},${compassArm * y}`} />
              <text x={across} y={down}>
                {name}
              </text>
            </g>
          )
        );
      })}
    </g>
  );
}
