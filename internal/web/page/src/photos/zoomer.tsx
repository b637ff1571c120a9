// A picture to zoom, pan and tap, by touch, mouse and keys.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { arrows, isShortcut } from "../keys";
import { distance, type Point } from "../vector";
import { Frame, whole } from "./lens";

/** A circle that is lit and kept in sight. */
export interface Spot {
  readonly center: Point;
  readonly radius: number;
  /** An arrow points so many degrees clockwise from straight up. */
  readonly arrow?: number;
  /** The picture is enlarged until the radius is so many pixels on the screen. */
  readonly leastPixels: number;
}

interface Props {
  readonly label: string;
  readonly width: number;
  readonly height: number;
  readonly spot?: Spot;
  /** What stands in the bar above it, before the buttons. */
  readonly heading: ComponentChildren;
  readonly onTap?: (point: Point) => void;
  /** Without it, the arrow keys pan. */
  readonly onArrow?: (direction: Point) => void;
  /** The drawing, in the picture's own units. */
  readonly children: ComponentChildren;
}

const zoomKeys: Record<string, number> = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, "0": 0 };
/** In pixels: how far a finger may slip in a tap, how far a key pans, and how much of the wheel doubles the size. */
const [slip, panStep, doubling] = [8, 60, 250];

const between = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export function Zoomer({ label, width, height, spot, heading, onTap, onArrow, children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const fingers = useRef(new Map<number, Point>()).current;
  const tapStart = useRef<Point>(undefined);
  const help = useId();
  const [room, setRoom] = useState<Point>([300, 200]);
  const [wanted, setLens] = useState(whole);
  const frame = new Frame([width, height], room);
  const lens = frame.kept(wanted);
  const middle: Point = [room[0] / 2, room[1] / 2];

  useLayoutEffect(() => {
    const measure = () => setRoom([element.current?.clientWidth || 300, element.current?.clientHeight || 200]);
    const sizes = new ResizeObserver(measure);
    if (element.current) sizes.observe(element.current);
    measure();
    return () => sizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (spot) setLens((now) => frame.showing(now, spot.center, spot.radius, spot.leastPixels));
  }, [...(spot?.center ?? [0, 0]), spot?.radius, ...room]);

  const move = (factor: number, from = middle, to = from) => setLens((now) => frame.moved(now, factor, from, to));

  function within({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = element.current?.getBoundingClientRect() ?? {};
    return [clientX - left, clientY - top];
  }

  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    element.current?.setPointerCapture(event.pointerId);
    tapStart.current = fingers.size === 0 ? within(event) : undefined;
    fingers.set(event.pointerId, within(event));
  }

  function drag(event: PointerEvent) {
    const [from, to] = [fingers.get(event.pointerId), within(event)];
    if (!from || (tapStart.current && distance(tapStart.current, to) < slip)) return;
    tapStart.current = undefined;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, to);
    if (other) move(distance(to, other) / (distance(from, other) || 1), between(from, other), between(to, other));
    else move(1, from, to);
  }

  function lift(event: PointerEvent) {
    const wasDown = fingers.delete(event.pointerId);
    if (wasDown && tapStart.current && event.type === "pointerup") onTap?.(frame.pointAt(lens, tapStart.current));
  }

  function wheel(event: WheelEvent) {
    if (lens.zoom === 1 && event.deltaY >= 0 && !event.ctrlKey) return; // the page scrolls on
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel, with Ctrl.
    move(2 ** ((-event.deltaY * (event.ctrlKey ? 3 : 1)) / doubling), within(event));
  }

  function key(event: KeyboardEvent) {
    const [direction, factor] = [arrows[event.key], zoomKeys[event.key]];
    if (isShortcut(event) || (!direction && factor === undefined)) return;
    event.preventDefault();
    if (!direction) move(factor ?? 1);
    else if (onArrow && !event.shiftKey) onArrow(direction);
    else move(1, [direction[0] * panStep, direction[1] * panStep], [0, 0]);
  }

  const scale = frame.scale(lens);
  return (
    <div class="zoomer">
      <div class="zoomer-bar">
        {heading}
        <button type="button" aria-label={`${label}: zoom out`} disabled={lens.zoom === 1} onClick={() => move(1 / 2)}>
          −
        </button>
        <button type="button" aria-label={`${label}: zoom in`} disabled={lens.zoom === frame.mostZoom} onClick={() => move(2)}>
          +
        </button>
      </div>
      <div
        ref={element}
        class={lens.zoom > 1 ? "zoomer-window zoomed" : "zoomer-window"}
        style={{ aspectRatio: width / height }}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys
        tabIndex={0}
        aria-label={label}
        aria-describedby={help}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={lift}
        onPointerCancel={lift}
        onWheel={wheel}
        onKeyDown={key}
      >
        <svg viewBox={[...frame.pointAt(lens, [0, 0]), room[0] / scale, room[1] / scale].join(" ")} aria-hidden="true">
          {children}
          {spot && <Light spot={spot} scale={scale} reach={Math.hypot(...room) + scale * Math.hypot(width, height)} />}
        </svg>
      </div>
      <p id={help} hidden>
        {onArrow ? "Arrows choose, and pan with Shift." : "Arrows pan."} Plus and minus zoom, and 0 shows all.
      </p>
    </div>
  );
}

const leastRing = 11;

/** It is drawn in pixels of the screen, and dims all within reach but the spot. */
function Light({ spot: { center, radius, arrow }, scale, reach }: { spot: Spot; scale: number; reach: number }) {
  const r = Math.max(radius * scale, leastRing);
  const ring = `M${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0z`;
  return (
    <g class="light" transform={`translate(${center}) scale(${1 / scale})`}>
      <path class="shade" d={`M${-reach},${-reach}H${reach}V${reach}H${-reach}z${ring}`} />
      <circle class="halo" r={r} />
      <circle class="ring" r={r} />
      {arrow !== undefined && <path class="arrow" transform={`rotate(${arrow})`} d={`M-10,${-r}l10,-18l10,18z`} />}
    </g>
  );
}
