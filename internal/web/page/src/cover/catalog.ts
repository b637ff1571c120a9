import type { Examples } from "../api";
import { groupBy } from "../group";
import type { Catalog, Part } from "../model";
import { cellCount } from "../picture";
import { listed } from "../wording";

export type Kind = "powers" | "squares" | "rectangles" | "plates" | "own";

export type Lego = Pick<Examples, "plates" | "shaped_plates" | "plate_colors">;

export const powersOfTwo: readonly Part[] = [1, 2, 4, 8].map((side) => ({ width: side, height: side }));

/** The same for a rectangle either way round. A shape goes by its maker's number. */
function sizeOf({ width, height, shape, number }: Part): string {
  return shape ? `shape ${number}` : `${Math.min(width, height)}x${Math.max(width, height)}`;
}

/** Whether a part has a price, a stock or a colour. */
export function isDetailed({ cost, stock, color }: Part): boolean {
  return cost !== undefined || stock !== undefined || color !== undefined;
}

/** Keeps each part that is of a standard's sizes or its extras, as it is, and adds the sizes that are missing. */
function conformed(parts: readonly Part[], kind: "powers" | "plates", lego: Lego) {
  const [sizes, extras] = kind === "powers" ? [powersOfTwo, []] : [lego.plates, lego.shaped_plates];
  const [allowed, listed] = [new Set([...sizes, ...extras].map(sizeOf)), new Set(parts.map(sizeOf))];
  return {
    kept: parts.filter((part) => allowed.has(sizeOf(part))),
    dropped: parts.filter((part) => !allowed.has(sizeOf(part))),
    added: sizes.filter((size) => !listed.has(sizeOf(size))),
  };
}

/** A catalogue's kind goes by its sizes alone, whatever their prices, stock and colours. */
export function kindOf({ family, parts = [] }: Catalog, lego: Lego): Kind {
  const conforms = (kind: "powers" | "plates") => {
    const { kept, dropped, added } = conformed(parts, kind, lego);
    return kept.length > 0 && dropped.length + added.length === 0;
  };
  return family ?? (["powers", "plates"] as const).find(conforms) ?? "own";
}

/** Changes the sizes. The limits stay, and so do the prices, stock and colours of the sizes that stay. */
export function withKind(catalog: Catalog, kind: Kind, lego: Lego): { catalog: Catalog; loss?: string } {
  const parts = catalog.family ? [] : (catalog.parts ?? []);
  if (kind === "own") return { catalog: { ...catalog, family: undefined, parts: parts.length > 0 ? parts : powersOfTwo } };
  const loss = (dropped: readonly Part[]) => lossOf(catalog, dropped, lego);
  if (kind === "squares" || kind === "rectangles")
    return { catalog: { ...catalog, family: kind, parts: undefined }, loss: loss(parts) };
  const { kept, dropped, added } = conformed(parts, kind, lego);
  return { catalog: { ...catalog, family: undefined, parts: [...kept, ...added] }, loss: loss(dropped) };
}

const mostNamed = 6;

/** Names those of the dropped parts that were the user's own work. */
export function lossOf(catalog: Catalog, dropped: readonly Part[], lego: Lego): string | undefined {
  const lost = kindOf(catalog, lego) === "own" ? dropped : dropped.filter((part) => isDetailed(part) || part.shape);
  const names = [...new Set(lost.map(nameOf))];
  if (names.length === 0) return undefined;
  const named =
    names.length > mostNamed ? [...names.slice(0, mostNamed - 1), `${names.length - mostNamed + 1} other sizes`] : names;
  const details = lost.some(isDetailed) ? ", with any price and stock" : "";
  return `The earlier ${listed(named)} ${names.length === 1 ? "is" : "are"} gone from the tiles${details}.`;
}

export function nameOf({ width, height, shape, name }: Part): string {
  return shape ? (name ?? `${width}x${height} shape`) : `${width}x${height}`;
}

/** A mosaic is of LEGO plates, unless other tiles were chosen or priced. */
export function forMosaic(catalog: Catalog, plates: Catalog["parts"], lego: Lego): Catalog {
  const untouched = kindOf(catalog, lego) === "powers" && !catalog.parts?.some(isDetailed);
  return untouched ? { ...catalog, parts: plates } : catalog;
}

/** The colours that a catalogue is limited to. It has no limit if it names none, or has a 1x1 of any colour. */
export function paletteOf({ parts = [] }: Catalog): string[] {
  if (parts.some((part) => sizeOf(part) === "1x1" && !part.color)) return [];
  return [...new Set(parts.flatMap(({ color }) => color ?? []))];
}

export function hasStock({ parts = [] }: Catalog): boolean {
  return parts.some(({ stock }) => stock !== undefined);
}

/** Whether a catalogue tells how many plates there are of some colour. */
export function isInventory({ parts = [] }: Catalog): boolean {
  return parts.some(({ stock, color }) => stock !== undefined && color);
}

/** The plates that are counted, and the studs that they cover, from the colour that has the most. Any colour is "". */
export function stockByColor({ parts = [] }: Catalog): { color: string; plates: number; studs: number }[] {
  const studsOf = ({ width, height, shape }: Part) => (shape ? cellCount(shape) : width * height);
  const stocked = parts.filter(({ stock }) => stock);
  return groupBy(stocked, ({ color = "" }) => color)
    .map(([color, lots]) => ({
      color,
      plates: lots.reduce((sum, { stock = 0 }) => sum + stock, 0),
      studs: lots.reduce((sum, part) => sum + (part.stock ?? 0) * studsOf(part), 0),
    }))
    .sort((a, b) => b.plates - a.plates);
}

/** A size that is not in the list yet, either way round. */
export function nextPart(parts: readonly Part[]): Part {
  const taken = new Set(parts.map(sizeOf));
  for (let height = 1; ; height++) {
    for (let width = 1; width <= height; width++) {
      if (!taken.has(`${width}x${height}`)) return { width, height };
    }
  }
}
