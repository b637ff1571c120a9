export interface Label {
  readonly lines: readonly string[];
  /** It reads upwards. */
  readonly upright: boolean;
}

export const lineHeight = 14;
/** Wide enough for most letters at the size that parts.css gives. */
const letterWidth = 6.8;
const margin = 4;

/** The fullest label that a part of so many pixels has room for: its name and size, its name, or its number. */
export function labelFor(name: string, sides: string, number: string, width: number, height: number): Label | undefined {
  if (Math.min(width, height) < lineHeight) return undefined;
  for (const lines of [[name, sides], [`${name}, ${sides}`], [name], [number]]) {
    const along = Math.max(...lines.map((line) => line.length)) * letterWidth + margin;
    const across = lines.length * lineHeight;
    if (along <= width && across <= height) return { lines, upright: false };
    if (along <= height && across <= width) return { lines, upright: true };
  }
}
