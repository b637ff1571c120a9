import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inkOn } from "../colors";
import { arrows, isShortcut } from "../keys";
import type { Point, Vector } from "../vector";
import { type Name, type Named, placeNames } from "./names";
import { Painter } from "./painter";
import { Compass, type Enclosure, Walls } from "./scenery";
import { type Bounds, type Camera, fromCorner, magnified, type Sight, sightOf } from "./space";
import type { Surface } from "./surface";

const radiansPerPixel = 0.01;
/** An arrow key turns as much as a drag of so many pixels. */
const arrowPixels = 15;
/** A press that strays by fewer pixels is a click. */
const clickSlack = 5;

interface Props {
  readonly surface: Surface;
  /** One for each of the surface's pieces. Like the bounds, they are painted again whenever they are new. */
  readonly poses: readonly Named[];
  /** What must be in view, before any zoom. */
  readonly bounds: Bounds;
  /** What has left the bounds, and must be in view too. */
  readonly strays?: readonly Bounds[];
  readonly zoom?: number;
  /** What the zoom closes in on. */
  readonly towards?: Vector;
  readonly enclosure?: Enclosure;
  /** Directions to show, by name. */
  readonly compass?: Readonly<Record<string, Vector>>;
  readonly firstView?: Camera;
  readonly onPick?: (piece: number) => void;
}

/** Pieces in space, which can be turned and picked. */
export function Viewer({
  surface,
  poses,
  bounds,
  strays,
  zoom = 1,
  towards,
  enclosure,
  compass,
  firstView = fromCorner,
  onPick,
}: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const grip = useRef({ x: 0, y: 0, strayed: 0, before: firstView });
  const [painter, setPainter] = useState<Painter | "none">();
  const [area, setArea] = useState<Point>([0, 0]);
  const [camera, setCamera] = useState(firstView);
  const [painted, setPainted] = useState<{ sight?: Sight; names: Name[] }>({ names: [] });

  useLayoutEffect(() => {
    const element = canvas.current;
    const made = element && Painter.on(element);
    setPainter(made ?? "none");
    if (!element || !made) return;
    const measure = () => setArea([element.clientWidth, element.clientHeight]);
    const sizes = new ResizeObserver(measure); // which also calls it once at the start
    sizes.observe(element);
    element.addEventListener("webglcontextrestored", measure);
    return () => {
      sizes.disconnect();
      made.dispose();
    };
  }, []);

  useLayoutEffect(() => {
    if (!(painter instanceof Painter) || area.includes(0)) return;
    const sight = magnified(sightOf(bounds, strays ?? [], camera, area), zoom, towards);
    painter.paint(surface, poses, sight);
    setPainted({ sight, names: placeNames(poses, surface.shells, sight, () => painter.chart(), painted.names) });
  }, [painter, area, camera, surface, poses, bounds, strays, zoom, String(towards)]);

  if (painter === "none")
    return <p class="viewer-missing muted">There is no view in 3D, since this browser has no WebGL 2 or has it switched off.</p>;

  const turn = (right: number, down: number) =>
    setCamera(({ yaw, pitch }) => ({
      yaw: yaw - right * radiansPerPixel,
      pitch: Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pitch + down * radiansPerPixel)),
    }));
  const { sight, names } = painted;
  return (
    <div class="viewer">
      <svg aria-hidden="true">{sight && enclosure && <Walls {...enclosure} sight={sight} near={false} />}</svg>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="The pieces in 3D. Drag or use the arrow keys to turn them."
        onPointerDown={({ currentTarget, pointerId, clientX: x, clientY: y }) => {
          currentTarget.setPointerCapture(pointerId);
          grip.current = { x, y, strayed: 0, before: camera };
        }}
        onPointerMove={({ currentTarget, pointerId, isPrimary, clientX: x, clientY: y }) => {
          if (!isPrimary || !currentTarget.hasPointerCapture(pointerId)) return;
          const [right, down] = [x - grip.current.x, y - grip.current.y];
          grip.current = { ...grip.current, x, y, strayed: grip.current.strayed + Math.hypot(right, down) };
          if (grip.current.strayed > clickSlack) turn(right, down);
        }}
        onPointerCancel={() => setCamera(grip.current.before)} // the swipe scrolls the page instead
        onClick={({ offsetX, offsetY }) => {
          if (!onPick || !painter || grip.current.strayed > clickSlack) return;
          const piece = painter.chart()([offsetX, offsetY]);
          if (piece >= 0) onPick(piece);
        }}
        onKeyDown={(event) => {
          const way = arrows[event.key];
          if (!way || isShortcut(event)) return;
          event.preventDefault();
          turn(way[0] * arrowPixels, way[1] * arrowPixels);
        }}
      />
      <svg aria-hidden="true">
        {sight && enclosure && <Walls {...enclosure} sight={sight} near />}
        {sight && compass && <Compass ways={compass} sight={sight} />}
        {names.map(({ piece, text, fill, at: [x, y] }) => (
          <text key={piece} class="piece-name" x={x} y={y} fill={inkOn(fill)} stroke={fill}>
            {text}
          </text>
        ))}
      </svg>
      {camera !== firstView && (
        <button
          type="button"
          onClick={() => {
            setCamera(firstView);
            canvas.current?.focus();
          }}
        >
          Turn back
        </button>
      )}
    </div>
  );
}
