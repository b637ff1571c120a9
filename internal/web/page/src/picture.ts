import type { Cell, Picture, Placement } from "./model";

export function emptyPicture(width: number, height: number, depth = 1): Picture {
  return { width, height, depth, colors: [], marks: new Array<number>(width * height * depth).fill(0) };
}

export function box(width: number, height: number, depth = 1): Picture {
  return { width, height, depth, colors: ["#"], marks: new Array<number>(width * height * depth).fill(1) };
}

/** Where the cell is among the marks, or -1 if it is outside the picture. */
function indexOf({ width, height, depth }: Picture, [x, y, z = 0]: Cell): number {
  const inside = x >= 0 && x < width && y >= 0 && y < height && z >= 0 && z < depth;
  return inside ? (z * height + y) * width + x : -1;
}

export function colorAt(picture: Picture, cell: Cell): string | undefined {
  const mark = picture.marks[indexOf(picture, cell)];
  return mark ? picture.colors[mark - 1] : undefined;
}

/** Gives the cells a colour or, with none, removes them. Cells outside the picture are ignored. */
export function painted(picture: Picture, cells: Iterable<Cell>, color: string | undefined): Picture {
  const colors = color === undefined || picture.colors.includes(color) ? picture.colors : [...picture.colors, color];
  const mark = color === undefined ? 0 : colors.indexOf(color) + 1;
  const marks = picture.marks.slice();
  for (const cell of cells) {
    const index = indexOf(picture, cell);
    if (index >= 0) marks[index] = mark;
  }
  return { ...picture, colors, marks };
}

/** Crops or extends the picture at its far edges. New positions hold no cell. */
export function resized(picture: Picture, width: number, height: number, depth = picture.depth): Picture {
  const marks: number[] = [];
  for (let z = 0; z < depth; z++) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) marks.push(picture.marks[indexOf(picture, [x, y, z])] ?? 0);
    }
  }
  return { ...picture, width, height, depth, marks };
}

/** The picture's cells in reading order. They have a layer only if it has several. */
export function cellsOf({ width, height, depth, marks }: Picture): Cell[] {
  const cells: Cell[] = [];
  marks.forEach((mark, index) => {
    if (mark === 0) return;
    const row = Math.floor(index / width);
    cells.push(depth > 1 ? [index % width, row % height, Math.floor(row / height)] : [index % width, row]);
  });
  return cells;
}

export const cellCount = ({ marks }: Picture) => marks.reduce((sum, mark) => sum + Math.sign(mark), 0);

export function covered({ cells, rect, at }: Placement): Cell[] {
  if (!rect) return [...(cells ?? (at ? [at] : []))];
  const [left, top, width, height] = rect;
  return Array.from({ length: width * height }, (_, i) => [left + (i % width), top + Math.floor(i / width)]);
}

/** The same for a cell with no layer and for that cell in layer 0. */
export function cellKey([x, y, z = 0]: Cell): string {
  return `${x},${y},${z}`;
}

export const keysOf = (cells: readonly Cell[]) => new Set(cells.map(cellKey));

/**
 * A key that is quick enough for every side of a large board. It grows in reading order, a step adds its own number,
 * and cells that are less than 2 ** 17 apart on each axis get different ones.
 */
export const cellNumber = ([x, y, z = 0]: Cell) => (z * 2 ** 17 + y) * 2 ** 17 + x;

/** The cells that a message names, such as [3, 4], each once. What it quotes is the user's, and names none. */
export function cellsNamedIn(message: string): Cell[] {
  const names = new Set(message.replace(/"(\\.|[^"\\])*"/g, "").match(/\[\d+, \d+(, \d+)?\]/g));
  return [...names].map((name): Cell => {
    const [x = 0, y = 0, z] = name.slice(1, -1).split(",").map(Number);
    return z === undefined ? [x, y] : [x, y, z];
  });
}
