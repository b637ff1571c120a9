import { inkOn } from "../colors";
import {
  axesOf,
  backToFront,
  type Camera,
  type Cube,
  dot,
  type Face,
  hides,
  neighbors,
  plus,
  type SolidPiece,
  type Vector,
} from "./solid-scene";

const outline = "#23262f";
/** The least size of a cube, in pixels, that has room for a name. */
const namedCube = 16;

/** Lights a face from above the viewer's left shoulder. The canvas has turned its colour into #rrggbb. */
function lit(color: string, normal: Vector): string {
  const light = 0.82 + 0.26 * dot(normal, [-0.35, -0.75, 0.56]);
  const channel = (at: number) => Math.min(255, Math.round(Number.parseInt(color.slice(at, at + 2), 16) * light));
  return `#${[1, 3, 5].map((at) => channel(at).toString(16).padStart(2, "0")).join("")}`;
}

export interface Sight {
  readonly camera: Camera;
  /** Each piece is moved out by so many times its distance from the middle. */
  readonly spread: number;
  readonly zoom: number;
  /** The pieces that are built so far. The zoom closes in on the last. */
  readonly built?: readonly SolidPiece[];
}

/** Paints the cubes in the middle of an area. */
export function paintSolid(
  pen: CanvasRenderingContext2D,
  area: { readonly width: number; readonly height: number },
  packed: readonly Cube[],
  { camera, spread, zoom, built }: Sight,
) {
  const [right, down, eye] = axesOf(camera);
  const all = packed.map((cube) => ({ ...cube, center: plus(cube.center, cube.pull, spread) }));
  const shown = built && new Set(built);
  const cubes = shown ? all.filter(({ piece }) => shown.has(piece)) : all;
  const radius = all.reduce((most, { center }) => Math.max(most, Math.hypot(...center)), 0) + 0.95;
  const unit = (zoom * Math.min(area.width, area.height)) / 2 / radius;
  const focus = cubes.find(({ piece }) => piece === built?.at(-1))?.pull ?? [0, 0, 0];
  const onScreen = (point: Vector) => {
    const seen = plus(point, focus, (1 + spread) * (1 / zoom - 1));
    return [area.width / 2 + unit * dot(seen, right), area.height / 2 + unit * dot(seen, down)] as const;
  };
  const facing = (cube: Cube) => cube.faces.filter(({ normal }) => dot(normal, eye) > 1e-6);
  const shade = (cube: Cube, { normal }: Face) => {
    pen.fillStyle = cube.piece.color;
    return lit(pen.fillStyle, [dot(normal, right), dot(normal, down), dot(normal, eye)]);
  };

  const paintCube = (cube: Cube) => {
    const edges = new Path2D();
    for (const face of facing(cube)) {
      pen.beginPath();
      for (const { from, to, real } of face.edges) {
        const start = onScreen(plus(cube.center, from));
        pen.lineTo(...start);
        if (real) {
          edges.moveTo(...start);
          edges.lineTo(...onScreen(plus(cube.center, to)));
        }
      }
      pen.closePath();
      pen.fillStyle = pen.strokeStyle = shade(cube, face);
      pen.lineWidth = 1; // closes the seam between two faces
      pen.fill();
      pen.stroke();
    }
    pen.strokeStyle = outline;
    pen.lineWidth = Math.min(2.2, unit / 14);
    pen.stroke(edges);
  };

  const near = neighbors(cubes, right, down);
  const order = backToFront(cubes, eye, near);
  pen.lineCap = pen.lineJoin = "round";
  order.forEach(paintCube);
  if (unit < namedCube) return;

  const inView = (cube: Cube, face: Face) =>
    face.edges.every(({ from }) => {
      const point = plus(plus(cube.center, from, 0.5), face.normal, 0.26);
      return !near(cube).some((other) => hides(other.center, 0.5, point, eye));
    });
  const spots = new Map<Cube["piece"], { cube: Cube; face: Face; width: number }>();
  for (const cube of order.toReversed()) {
    for (const face of facing(cube)) {
      const width = dot(face.normal, eye);
      if (width > (spots.get(cube.piece)?.width ?? 0.3) && inView(cube, face)) spots.set(cube.piece, { cube, face, width });
    }
  }
  pen.font = `600 ${Math.min(22, Math.max(10, 0.34 * unit))}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const [{ tag }, { cube, face }] of spots) {
    pen.fillStyle = inkOn(shade(cube, face));
    pen.fillText(tag, ...onScreen(plus(cube.center, face.normal, 0.5)), 0.75 * unit);
  }
}
