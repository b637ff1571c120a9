// The same paints, in the same order, as in the pictures that are downloaded.
const palette =
  "ee6a5b 4a9be0 f7c948 55b87a a585dd f79a45 52cbc8 f29ac0 b5d65a 6674d4 c79a6f a9d6f5 cf5b96 2c9490 f6dfae 97a3b6".split(" ");

/** The paint of the nth piece or label, as #rrggbb. */
export function hue(n: number): string {
  return `#${palette.at(n % palette.length)}`;
}

/** Once the hues run out, they come round again mixed so far towards white or black. */
const shades = [0, 0.36, -0.16, 0.18, 0.54, -0.3];

/** Like hue, for where many paints must differ. */
export function shadedHue(n: number): string {
  return shade(hue(n), shades[Math.floor(n / palette.length) % shades.length] ?? 0);
}

export function channels(paint: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(paint.slice(at, at + 2), 16));
}

/** Mixes a paint towards white, or towards black if the amount is negative. */
export function shade(paint: string, amount: number): string {
  const mixed = channels(paint).map((level) => Math.round(level + ((amount > 0 ? 255 : 0) - level) * Math.abs(amount)));
  return `#${mixed.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

/** How bright a paint looks, from 0 to 255, by the weights of BT.601. */
export function luma(paint: string): number {
  const [red = 0, green = 0, blue = 0] = channels(paint);
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

export const darkInk = "#23262f";

/** A colour for text that can be read on a fill given as #rrggbb. */
export function inkOn(fill: string): string {
  return luma(fill) < 128 ? "#ffffff" : darkInk;
}

let pen: CanvasRenderingContext2D | null | undefined;

/** The paint that a name such as "red" stands for. A canvas gives back a CSS colour as #rrggbb, and ignores anything else. */
export function cssPaint(name: string): string | undefined {
  pen ??= document.createElement("canvas").getContext("2d");
  if (!pen || !/^([a-z]+|#[0-9a-f]{6})$/i.test(name)) return undefined;
  pen.fillStyle = "transparent";
  pen.fillStyle = name;
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : undefined;
}
