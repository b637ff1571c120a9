import type { Examples } from "../api";
import { channels, cssPaint, shadedHue } from "../colors";

export type PlateColors = Examples["plate_colors"];

/** A paint as the word that an ImageData holds for it. */
export function pixelOf(paint: string): number {
  return new Uint32Array(Uint8Array.of(...channels(paint), 255).buffer)[0] ?? 0;
}

/** The paint of each colour of a bitmap: its own if the name tells one, as in the pictures that are downloaded. */
export function tintsOf(names: readonly string[], plateColors: PlateColors): string[] {
  const plain = (name: string) => name.toLowerCase().replace(/[ _-]/g, "").replace("grey", "gray");
  const plates = new Map(plateColors.map(({ name, rgb }) => [plain(name), rgb]));
  // The hues change places in pairs, so that a bitmap of one colour is blue.
  return names.map((name, n) => plates.get(plain(name)) ?? cssPaint(name) ?? shadedHue(n ^ 1));
}

export function colorName(name: string): string {
  return name === "#" ? "Plain" : name;
}
