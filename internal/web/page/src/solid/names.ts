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

/** More names than this could not be read, so only the marked pieces get theirs, or none. */
const mostNamed = 400;
/** So many marked pieces are named even where they only show through the others. */
const mostNamedUnseen = 8;
const longestName = 12;
/** In pixels, as solid.css has it. A letter is about 0.6 of that wide. */
const letterSize = 13;
/** A face that is turned further away than this has no room for a name. */
const leastFacing = 0.3;

const shortened = (tag: string) => ([...tag].length > longestName ? `${[...tag].slice(0, longestName - 1).join("")}…` : tag);

/** A name stays on its earlier spot for as long as that can be seen. */
export function placeNames(
  poses: readonly Named[],
  shells: readonly Shell[],
  sight: Sight,
  chartOf: () => Chart,
  earlier: readonly Name[],
): Name[] {
  const marked = poses.filter(({ look }) => look === "marked").length;
  const isNamed = ({ tag, look }: Named) =>
    tag !== "" && (look === "marked" ? marked <= mostNamed : look === "plain" && poses.length <= mostNamed);
  if (!poses.some(isNamed)) return [];
  const chart = chartOf();
  const kept = new Map(earlier.map(({ piece, spot }) => [piece, spot]));
  const facing = ({ normal }: Spot) => (normal ? dot(normal, sight.eye) : 1);
  return poses.flatMap((pose, piece) => {
    const shell = shells[piece];
    if (!shell || !isNamed(pose)) return [];
    const text = shortened(pose.tag);
    const [across, down] = [0.3 * letterSize * Math.max(1.5, text.length), 0.5 * letterSize];
    const seenAt = ({ at }: Spot) => project(sight, plus(plus(at, shell.at), pose.offset));
    const hasRoom = (spot: Spot) => {
      const [x, y] = seenAt(spot);
      return [-1, 0, 1].every((u) => [-1, 0, 1].every((v) => chart([x + u * across, y + v * down]) === piece));
    };
    const rank = (spot: Spot) => (spot === kept.get(piece) ? 2 : Math.round(100 * facing(spot)) / 100);
    const spots = shell.spots.filter((spot) => facing(spot) > leastFacing);
    const isMarked = pose.look === "marked";
    const spot =
      spots.sort((a, b) => rank(b) - rank(a)).find(hasRoom) ?? (isMarked && marked <= mostNamedUnseen ? spots[0] : undefined);
    return spot ? [{ piece, text, fill: isMarked ? "#ffffff" : pose.color, spot, at: seenAt(spot) }] : [];
  });
}
