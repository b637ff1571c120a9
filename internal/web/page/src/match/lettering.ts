// How a label is written on its side of a tile.

import { type Edge, halfLength, unit } from "./layout";
import type { Look } from "./looks";

/** A letter is about so wide, for its size. */
const letterWidth = 0.6;
/** A label that would need smaller letters is cut short. */
const smallestSize = 6;
/** A longer label runs along its side. */
const longestUpright = 2;
/** An upright label on a side that slants or stands has only this share of the side's length, but may overhang to the least width. */
const [uprightShare, leastWidth] = [0.4, 15];

/** A tile with long sides is drawn small beside others, and has room for larger lettering. */
export const roominess = (edge: Edge) => Math.sqrt(Math.max(1, (2 * halfLength(edge)) / unit));

/** The text, how far it is from the tile's middle, the size of its letters, and its angle. */
export function letteringOf(edge: Edge, { text, bulge }: Pick<Look, "text" | "bulge">) {
  // A blank's notch pushes its label inwards, where its part of the tile is narrower.
  const { out, largest } = bulge < 0 ? { out: 21, largest: 13 } : { out: 34, largest: 15 * roominess(edge) };
  const length = (2 * halfLength(edge) * out) / (unit / 2);
  const letters = [...text];
  const most = Math.floor(length / (letterWidth * smallestSize));
  const shown = letters.length > most ? [...letters.slice(0, most - 1), "…"] : letters;
  const sizeFor = (width: number) => Math.min(largest, width / (letterWidth * (shown.length || 1)));
  const upright = sizeFor(edge.angle % 180 === 0 ? length : Math.max(leastWidth, uprightShare * length));
  const isUpright = shown.length <= longestUpright || upright >= sizeFor(length);
  const slant = Math.abs(edge.angle) > 90 ? edge.angle - 180 : edge.angle;
  return { text: shown.join(""), out, size: isUpright ? upright : sizeFor(length), angle: isUpright ? 0 : slant };
}
