import { cellOn, classOf, describe, type Frame, frameOf, modulo, positions } from "../lattice";
import type { Cell, Lattice, Picture } from "../model";
import { cellsOf, emptyPicture, painted } from "../picture";

export const plainColor = "#";
export const spareColor = "?";
export const anyColor = "*";

/** The colours that the brushes offer besides the board's own, with their tints. */
export const brushColors: Record<string, string> = { R: "#f3b5ac", G: "#b4dfc2", B: "#b0d2f0", Y: "#f8e3a1" };

export const isWild = (color: string) => color === spareColor || color === anyColor;

type Size = readonly [width: number, height: number, depth: number];

/** The smallest picture of some cells of a frame, with a margin on every side. */
export function cropped(frame: Frame, cells: readonly Cell[], margin: Size = [0, 0, 0]): Picture {
  const { layer, arrows, period } = describe(frame.lattice);
  const span = (axis: 0 | 1 | 2) => {
    const values = cells.map((cell) => cell[axis] ?? 0).sort((a, b) => a - b);
    const least = (values[0] ?? 0) - margin[axis];
    const low = layer ? least : least - modulo(least, period[axis]); // only flat layers can start anywhere
    return [low, (values.at(-1) ?? 0) + margin[axis] - low + 1] as const;
  };
  const [[left, width], [top, height], [bottom, depth]] = [span(0), span(1), span(2)];
  const moved = cells.map((cell) => cellOn(frame.lattice, cell[0] - left, cell[1] - top, (cell[2] ?? 0) - bottom));
  const picture = painted(emptyPicture(width, height, depth), moved, plainColor);
  return arrows && classOf(frame, [left, top]) === 1 ? { ...picture, first_down: true } : picture;
}

export const trimmed = (lattice: Lattice, shape: Picture, margin?: Size) =>
  cropped(frameOf(lattice, shape), cellsOf(shape), margin);

export function fullBoard(lattice: Lattice, width: number, height: number, depth = 1): Picture {
  const empty = emptyPicture(width, height, depth);
  return painted(empty, positions(frameOf(lattice, empty)), plainColor);
}

export function oneCell(lattice: Lattice): Picture {
  const { period, cells } = describe(lattice);
  return cropped(
    frameOf(lattice, emptyPicture(...period)),
    cells.slice(0, 1).map(({ home }) => home),
  );
}

/** The colours that a board's cells have, but for those that go with every colour. */
export function colorsOf(board: Picture): string[] {
  const used = new Set(board.marks);
  return board.colors.filter((color, i) => used.has(i + 1) && !isWild(color));
}

/** The colour of an ordinary cell: the one that the board was typed in, wherever brushes have been since. */
export function mainColor(board: Picture): string {
  const [typed, another] = colorsOf(board).filter((color) => !Object.hasOwn(brushColors, color));
  return typed && !another ? typed : plainColor;
}
