import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Picture } from "../model";
import type { Point } from "../vector";
import type { Lens } from "./draw";

/** The longest side of a cell, in CSS pixels: at a zoom of 1, and at the closest. */
const [mostFitted, mostUnit] = [64, 80];
/** From this side on, a cell is a whole number of pixels, so that all look alike. Below it, rounding down would waste the room. */
const leastWhole = 6;
/** The window is this share of the browser's height, but no lower than so many pixels. */
const [heightShare, leastHeight] = [0.62, 260];
/** The room's side until it is laid out. */
const unmeasured = 300;

/** A scrolling window on a picture. The canvas is only as large as the window, whatever the zoom. */
export function useViewport({ width: columns, height: rows }: Picture) {
  const room = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const centre = useRef<Point>([0.5, 0.5]);
  const [[roomWidth, roomHeight], setRoom] = useState<Point>([unmeasured, unmeasured]);
  const [zoom, setZoom] = useState(1);

  useLayoutEffect(() => {
    const measure = () => setRoom([room.current?.clientWidth || unmeasured, Math.max(leastHeight, innerHeight * heightShare)]);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (room.current) observer.observe(room.current);
    addEventListener("resize", measure);
    measure();
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);
  useLayoutEffect(() => setZoom(1), [columns, rows]);

  const fit = Math.min(roomWidth / Math.max(columns, 1), roomHeight / Math.max(rows, 1), mostFitted);
  const unit = (fit >= leastWhole ? Math.floor(fit) : fit) * zoom;
  const full: Point = [Math.floor(columns * unit), Math.floor(rows * unit)];
  const shown: Point = [Math.min(full[0], roomWidth), Math.min(full[1], Math.floor(roomHeight))];

  useLayoutEffect(() => {
    scroller.current?.scrollTo(centre.current[0] * full[0] - shown[0] / 2, centre.current[1] * full[1] - shown[1] / 2);
  }, [zoom]);

  const scrolled = (): Point => [scroller.current?.scrollLeft ?? 0, scroller.current?.scrollTop ?? 0];
  return {
    room,
    scroller,
    full,
    shown,
    zoom,
    closest: unit * 2 > mostUnit,
    zoomBy(factor: number) {
      const [left, top] = scrolled();
      centre.current = [(left + shown[0] / 2) / full[0], (top + shown[1] / 2) / full[1]];
      setZoom(zoom * factor);
    },
    lens(): Lens {
      const [left, top] = scrolled();
      const density = devicePixelRatio;
      return { unit: unit * density, left: left * density, top: top * density, density };
    },
    cellAt(canvas: Element, { clientX, clientY }: PointerEvent): Point {
      const [left, top] = scrolled();
      const corner = canvas.getBoundingClientRect();
      return [Math.floor((clientX - corner.left + left) / unit), Math.floor((clientY - corner.top + top) / unit)];
    },
    reveal([x, y]: Point) {
      const [left, top] = scrolled();
      const nearest = (at: number, cell: number, span: number) =>
        Math.min(Math.max(at, (cell + 2) * unit - span), (cell - 1) * unit);
      scroller.current?.scrollTo(nearest(left, x, shown[0]), nearest(top, y, shown[1]));
    },
  };
}
