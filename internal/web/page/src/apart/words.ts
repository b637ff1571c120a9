import { scaled, type Vector } from "../vector";
import { listed } from "../wording";
import type { Move } from "./plan";

export const namesOf = (pieces: readonly number[], names: readonly string[]) => listed(pieces.map((piece) => names[piece] ?? ""));

/** Flat pieces go up and down the page. */
function direction([x, y, z]: Vector, solid: boolean): string {
  const along = (length: number, less: string, more: string) => (Math.abs(length) < 1e-6 ? [] : [length < 0 ? less : more]);
  const sideways = along(x, "left", "right");
  if (!solid) return [...along(y, "up", "down"), ...sideways].join(" and ");
  const [deep] = along(y, "back", "front");
  return deep ? ["to the", deep, ...sideways].join(" ") : [...along(z, "down", "up"), ...sideways].join(" ");
}

/** Says how to make a move or, backwards, how to undo it. */
export function moveInWords({ pieces, way, out }: Move, backwards: boolean, names: readonly string[], solid: boolean): string {
  const who = namesOf(pieces, names);
  const noun = /^\d/.test(who) ? (pieces.length === 1 ? "piece " : "pieces ") : ""; // a bare number would read as an amount
  const slide = `slide ${noun}${who} ${direction(backwards ? scaled(way, -1) : way, solid)}`;
  if (out) return `${slide}, ${backwards ? "into place" : "all the way out"}`;
  return `${slide} by ${Math.round(Math.hypot(...way))}`;
}
