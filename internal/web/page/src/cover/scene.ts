import { hue, luma, shade } from "../colors";
import type { Answer, Catalog, Cell, Picture } from "../model";
import { cellsNamedIn } from "../picture";
import { colorNumbers } from "./numbers";
import type { Rect } from "./stroke";
import { pixelOf } from "./tints";

export interface Block {
  /** The box around the tile. */
  readonly rect: Rect;
  /** For a tile that does not fill its box. */
  readonly cells: readonly Cell[] | undefined;
  readonly size: string;
  readonly mark: number;
  readonly paint: string;
  readonly outline: string;
}

/** What there is to draw, worked out once for each picture and answer. */
export interface Scene {
  readonly board: Picture;
  readonly tints: readonly string[];
  /** By colour, as the tints are. */
  readonly numbers: readonly number[];
  /** The bitmap, at a pixel for each cell. */
  readonly pixels: CanvasRenderingContext2D | null;
  readonly blocks: readonly Block[];
  readonly marked: readonly Cell[];
  /** The cells that the answer's reason speaks of. */
  readonly named: readonly Cell[];
  readonly panel: readonly [width: number, height: number];
  /** Whether there are several colours, whose cells then carry their numbers. */
  readonly numbered: boolean;
}

/** Below this luma, a paint is too near black to be made darker. */
const darkLuma = 56;
/** How far a tile's outline is mixed towards white if its paint is dark, and otherwise towards black. */
const [lightOutline, darkOutline] = [0.45, -0.6];
/** On a bitmap of one colour: how far a tile of one cell is mixed towards white, and how much darker the largest is. */
const [smallestShade, shadeRange] = [0.7, 0.95];

const isDark = (paint: string) => luma(paint) < darkLuma;

export function sceneOf(board: Picture, tints: readonly string[], catalog: Catalog, answer: Answer | undefined): Scene {
  const numbers = colorNumbers(board);
  const numbered = numbers.includes(2);
  // Shades of black are hard to tell apart, so the tiles of a black bitmap are blue.
  const paints = numbered ? tints : tints.map((tint) => (isDark(tint) ? hue(1) : tint));
  return {
    board,
    tints,
    numbers,
    pixels: pixelsOf(board, tints),
    blocks: blocksOf(board, paints, answer, numbered),
    marked: answer?.evidence?.cells ?? [],
    named: cellsNamedIn(answer?.reason ?? ""),
    panel: [catalog.panel_width ?? 0, catalog.panel_height ?? 0],
    numbered,
  };
}

function pixelsOf({ width, height, marks }: Picture, tints: readonly string[]): CanvasRenderingContext2D | null {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context || width * height === 0) return null;
  const words = [0, ...tints.map(pixelOf)];
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = words[marks[i] ?? 0] ?? 0;
  context.putImageData(image, 0, 0);
  return context;
}

export function areaOf({ rect, cells }: { rect?: Rect; cells?: readonly Cell[] | undefined }): number {
  return cells?.length ?? (rect ? rect[2] * rect[3] : 0);
}

function boxOf(cells: readonly Cell[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const [x, y] of cells) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  return [left, top, right - left, bottom - top];
}

export function covers({ rect: [left, top, width, height], cells }: Block, x: number, y: number): boolean {
  const inBox = x >= left && x < left + width && y >= top && y < top + height;
  return inBox && (cells?.some((cell) => cell[0] === x && cell[1] === y) ?? true);
}

/** On a bitmap of one colour, larger tiles are darker. */
function blocksOf(board: Picture, tints: readonly string[], answer: Answer | undefined, numbered: boolean): Block[] {
  const placements = answer?.placements ?? [];
  const largest = placements.reduce((most, placement) => Math.max(most, areaOf(placement)), 2);
  const paints = new Map<number, string>();
  const outlines = tints.map((tint) => shade(tint, isDark(tint) ? lightOutline : darkOutline));
  const blocks: Block[] = [];
  for (const placement of placements) {
    const { cells, piece } = placement;
    const rect = placement.rect ?? boxOf(cells ?? []);
    const [x, y] = cells?.[0] ?? rect;
    const mark = board.marks[y * board.width + x] ?? 0;
    const area = areaOf(placement);
    let paint = tints[mark - 1] ?? "#888888";
    if (!numbered) {
      paint = paints.get(area) ?? shade(paint, smallestShade - (shadeRange * Math.log(area)) / Math.log(largest));
      paints.set(area, paint);
    }
    blocks.push({ rect, cells, size: piece, mark, paint, outline: outlines[mark - 1] ?? paint });
  }
  return blocks;
}
