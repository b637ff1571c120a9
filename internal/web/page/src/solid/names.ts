// Where to write each piece's name, so that it lies on the piece.

import { dot, type Point, plus } from "../vector";
import type { Chart, Pose } from "./painter";
import { project, type Sight } from "./space";
import type { Shell, Spot } from "./surface";

export interface Name {
  readonly piece: number;
  readonly text: string;
  /** The colour behind the letters. */
  readonly fill: string;
  readonly spot: Spot;
  readonly at: Point;
}

export interface Named extends Pose {
  readonly tag: string;
}

/** Among more pieces than this, only the marked ones are named. */
const mostNamed = 400;
const longestName = 12;
/** In pixels, as solid.css has it. A letter is about 0.6 of that wide. */
const letterSize = 13;
/** A face that is turned further away than this has no room for a name. */
const leastFacing = 0.3;

const shortened = (tag: string) => ([...tag].length > longestName ? `${[...tag].slice(0, longestName - 1).join("")}…` : tag);

export function isNamed({ tag, look }: Named, all: readonly Named[]): boolean {
  return tag !== "" && (look === "marked" || (look === "plain" && all.length <= mostNamed));
}

/** A name stays on its earlier spot for as long as that can be seen. */
export function placeNames(
  poses: readonly Named[],
  shells: readonly Shell[],
  sight: Sight,
  chart: Chart,
  earlier: readonly Name[],
): Name[] {
  const kept = new Map(earlier.map(({ piece, spot }) => [piece, spot]));
  const facing = ({ normal }: Spot) => (normal ? dot(normal, sight.eye) : 1);
  return poses.flatMap((pose, piece) => {
    if (!isNamed(pose, poses)) return [];
    const text = shortened(pose.tag);
    const [across, down] = [0.3 * letterSize * Math.max(1.5, text.length), 0.5 * letterSize];
    const seenAt = ({ at }: Spot) => project(sight, plus(at, pose.offset));
    const hasRoom = (spot: Spot) => {
      const [x, y] = seenAt(spot);
      return [-1, 0, 1].every((u) => [-1, 0, 1].every((v) => chart([x + u * across, y + v * down]) === piece));
    };
    const rank = (spot: Spot) => (spot === kept.get(piece) ? 2 : Math.round(100 * facing(spot)) / 100);
    const spots = shells[piece]?.spots.filter((spot) => facing(spot) > leastFacing) ?? [];
    const isMarked = pose.look === "marked"; // and so shows through the others
    const spot = spots.sort((a, b) => rank(b) - rank(a)).find(hasRoom) ?? (isMarked ? spots[0] : undefined);
    return spot ? [{ piece, text, fill: isMarked ? "#ffffff" : pose.color, spot, at: seenAt(spot) }] : [];
  });
}
