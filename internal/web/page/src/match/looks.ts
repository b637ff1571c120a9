import { cssPaint, darkInk, inkOn, shadedHue } from "../colors";
import type { Puzzle } from "../model";
import { borderOf, flatSide, split, unreadable } from "./tiles";

/** How a side with some label is drawn. */
export interface Look {
  readonly fill: string;
  readonly ink: string;
  /** The label, without the sign that the shape shows. */
  readonly text: string;
  /** 1 for a tab, -1 for a blank and 0 for a straight side. */
  readonly bulge: number;
}

export type Looks = (label: string) => Look;

const flat: Look = { fill: "#596173", ink: "#ffffff", text: "", bulge: 0 };
const unread: Look = { fill: "#ffffff", ink: darkInk, text: unreadable, bulge: 0 };
/** Colours the labels in the order in which they are first written. A tab and its blank share a colour. */
export function looksOf(puzzle: Puzzle): Looks {
  const { tiles = [], fit = "equal" } = puzzle;
  const fills = new Map<string, string>();
  const known = new Map([[unreadable, unread]]);
  if (borderOf(puzzle) === "flat") known.set(flatSide, flat);
  const looks = (label: string) => {
    const seen = known.get(label);
    if (seen) return seen;
    // Under "equal" a sign meets itself, so it is no tab or blank.
    const { name: text, sign: bulge } = fit === "equal" ? { name: label, sign: 0 } : split(puzzle, label);
    const fill = fills.get(text) ?? cssPaint(text) ?? shadedHue(fills.size);
    const look = { fill, ink: inkOn(fill), text, bulge };
    fills.set(text, fill);
    known.set(label, look);
    return look;
  };
  for (const tile of tiles) tile.forEach(looks);
  return looks;
}
