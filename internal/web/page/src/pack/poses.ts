// Shapes as bodies in space, which can be moved and compared on any lattice.

import type { Cell, Lattice, Piece, Turn } from "../model";
import { cellsOf, colorAt } from "../picture";
import { corners, type Frame, frameOf, isStaggered, layerOf, units } from "./lattice";

export type Move = "Turn" | "Flip" | "Tip";

type Vector = readonly [x: number, y: number, z: number];
/** The corners of each cell. */
type Body = readonly (readonly Vector[])[];

export function bodyOf(frame: Frame, cells: readonly Cell[]): Body {
  const [unitX, unitY] = units[frame.lattice];
  return cells.map((cell) =>
    corners(frame, cell).flatMap(([u, v]) => [0, 1].map((up): Vector => [u * unitX, v * unitY, layerOf(cell) + up])),
  );
}

export function moved(lattice: Lattice, body: Body, move: Move): Body {
  const angle = Math.PI / (isStaggered(lattice) ? 3 : 2);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const moves: Record<Move, (point: Vector) => Vector> = {
    Turn: ([x, y, z]) => [x * cos - y * sin, x * sin + y * cos, z],
    Flip: ([x, y, z]) => [-x, y, z],
    Tip: ([x, y, z]) => [x, -z, y],
  };
  return body.map((cell) => cell.map(moves[move]));
}

/** Names each cell by its place within the body, wherever that lies. */
export function placesIn(lattice: Lattice, body: Body): string[] {
  const unit = [...units[lattice], 1] as const;
  const axes = [0, 1, 2] as const;
  const low = axes.map((axis) => body.flat().reduce((least, point) => Math.min(least, point[axis]), Infinity));
  return body.map((cell) =>
    axes.map((axis) => Math.round(cell.reduce((sum, point) => sum + point[axis] - (low[axis] ?? 0), 0) / unit[axis])).join(),
  );
}

/** The same for bodies that a shift turns into one another. */
export const lookOf = (places: readonly string[]) => places.toSorted().join(" ");

/** A way for a piece to lie, with the colour that its pattern asks for at each place. */
interface Pose {
  readonly look: string;
  readonly colors: ReadonlyMap<string, string | undefined>;
}

const known = new WeakMap<Piece, { readonly rules: string; readonly poses: readonly Pose[] }>();

export function posesOf(lattice: Lattice, piece: Piece, turn: Turn): readonly Pose[] {
  const [rules, before] = [`${lattice} ${turn}`, known.get(piece)];
  if (before?.rules === rules) return before.poses;

  const rotations: Move[] = lattice === "cube" ? ["Turn", "Tip"] : ["Turn"];
  const moves: Record<Turn, Move[]> = { none: [], rotate: rotations, flip: [...rotations, "Flip"] };
  const cells = cellsOf(piece.shape);
  const colors = cells.map((cell) => piece.pattern && colorAt(piece.pattern, cell));
  const found = new Map<string, Pose>();
  const reach = (body: Body) => {
    const places = placesIn(lattice, body);
    const key = lookOf(places.map((place, i) => `${place}:${colors[i]}`));
    if (found.has(key)) return;
    found.set(key, { look: lookOf(places), colors: new Map(places.map((place, i) => [place, colors[i]])) });
    for (const move of moves[turn]) reach(moved(lattice, body, move));
  };
  reach(bodyOf(frameOf(lattice, piece.shape), cells));
  const poses = [...found.values()];
  known.set(piece, { rules, poses });
  return poses;
}
