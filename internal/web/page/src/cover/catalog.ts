import type { Catalog, Part } from "../model";

export type Kind = "powers" | "squares" | "rectangles" | "plates" | "table";

export const powersOfTwo: readonly Part[] = [1, 2, 4, 8].map((side) => ({ width: side, height: side }));

/** Whether the parts are just these sizes, with no prices, stock, colours or shapes. */
function arePlain(parts: readonly Part[], sizes: readonly Part[]): boolean {
  const plain = (part: Part) => part.cost === undefined && part.stock === undefined && !part.color && !part.shape;
  const listed = (size: Part) => parts.some((part) => part.width === size.width && part.height === size.height);
  return parts.length === sizes.length && parts.every(plain) && sizes.every(listed);
}

export function kindOf({ family, parts = [] }: Catalog, plates: readonly Part[]): Kind {
  if (family) return family;
  if (arePlain(parts, powersOfTwo)) return "powers";
  return parts.length > 0 && arePlain(parts, plates) ? "plates" : "table";
}

/** Changes the tiles, and keeps the limits on them. A table starts from the parts that there are. */
export function withKind(catalog: Catalog, kind: Kind, plates: readonly Part[]): Catalog {
  if (kind === "squares" || kind === "rectangles") return { ...catalog, family: kind, parts: undefined };
  const parts = { powers: powersOfTwo, plates, table: catalog.parts?.length ? catalog.parts : powersOfTwo }[kind];
  return { ...catalog, family: undefined, parts };
}

/** A size that is not in the list yet, either way round. */
export function nextPart(parts: readonly Part[]): Part {
  const taken = new Set(
    parts.filter((part) => !part.shape).map(({ width, height }) => `${Math.min(width, height)}x${Math.max(width, height)}`),
  );
  for (let height = 1; ; height++) {
    for (let width = 1; width <= height; width++) {
      if (!taken.has(`${width}x${height}`)) return { width, height };
    }
  }
}
