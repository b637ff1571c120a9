import { hue, inkOn } from "../colors";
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
const unread: Look = { fill: "#ffffff", ink: "#23262f", text: unreadable, bulge: 0 };
const hueCount = 16;
/** Once the hues run out, they come round again mixed so far towards white or black. */
const shades = [0, 0.36, -0.16, 0.18, 0.54, -0.3];

function nthFill(n: number): string {
  const shade = shades[Math.floor(n / hueCount) % shades.length] ?? 0;
  return hue(n).replace(/\w\w/g, (digits) => {
    const channel = Number.parseInt(digits, 16);
    const mixed = Math.round(channel + shade * (shade > 0 ? 255 - channel : channel));
    return mixed.toString(16).padStart(2, "0");
  });
}

const pen = document.createElement("canvas").getContext("2d");

/** The colour that a label such as "red" names, as #rrggbb. */
function namedFill(name: string): string | undefined {
  if (!pen || !/^([a-z]{3,}|#[0-9a-f]{6})$/i.test(name)) return undefined;
  pen.fillStyle = "transparent";
  pen.fillStyle = name;
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : undefined;
}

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
    const fill = fills.get(text) ?? namedFill(text) ?? nthFill(fills.size);
    const look = { fill, ink: inkOn(fill), text, bulge };
    fills.set(text, fill);
    known.set(label, look);
    return look;
  };
  for (const tile of tiles) tile.forEach(looks);
  return looks;
}
