import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Picture } from "../model";
import type { Point } from "../vector";
import type { Lens } from "./draw";

const mostFitted = 64;
const mostUnit = 80;

/** A scrolling window on a picture. The canvas is only as large as the window, whatever the zoom. */
export function useViewport({ width: columns, height: rows }: Picture) {
  const room = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const centre = useRef<Point>([0.5, 0.5]);
  const [[roomWidth, roomHeight], setRoom] = useState<Point>([300, 300]);
  const [zoom, setZoom] = useState(1);

  useLayoutEffect(() => {
    const measure = () => setRoom([room.current?.clientWidth || 300, Math.max(260, innerHeight * 0.62)]);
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
  const unit = (fit >= 6 ? Math.floor(fit) : fit) * zoom;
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
    zoomTo(next: number) {
      const [left, top] = scrolled();
      centre.current = [(left + shown[0] / 2) / full[0], (top + shown[1] / 2) / full[1]];
      setZoom(next);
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
