import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWidth } from "../hooks";
import type { Point } from "../vector";

/** A smaller cell is hard to read, and to hit with a finger. */
const comfortablePixels = 24;

export const zooms = [1, 2, 4, 8].map((value) => [value, `${value}×`] as const);

/** The zoom of the drawing within an element, and the size of its cells on the screen. A cell is a unit of the drawing wide. */
export function useZoom(extent: Point, unit = 1) {
  const scroller = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const [cellPixels, setCellPixels] = useState(comfortablePixels);
  useLayoutEffect(() => {
    const element = scroller.current;
    const drawing = element?.querySelector("svg");
    if (!element || !drawing) return;
    const measure = () => setCellPixels(unit * (drawing.getScreenCTM()?.a ?? 0) || comfortablePixels);
    const sizes = new ResizeObserver(measure); // which also calls it once at the start
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [String(extent), zoom]);
  return { scroller, zoom, setZoom, cellPixels, offered: zoom > 1 || cellPixels < comfortablePixels };
}

/** A solid beside the layers takes half of the stage, and at least so many pixels. */
const solidPixels = 290;
/** About what the margins of the stage and of the drawing take. */
const marginCells = 2;

/** Whether the layers need the whole width of their stage. */
export function useStacking([width]: Point) {
  const { element: stage, width: pixels } = useWidth<HTMLElement>();
  return { stage, stacked: pixels / 2 < Math.max(solidPixels, (width + marginCells) * comfortablePixels) };
}

/** Scrolls to a part of the drawing, if there is one. Unlike scrollIntoView, it leaves the page where it is. */
export function centerOn(scroller: Element | null, selector: string) {
  const part = scroller?.querySelector(selector)?.getBoundingClientRect();
  if (!scroller || !part) return;
  const view = scroller.getBoundingClientRect();
  // A part that is too large is shown from its start.
  const offset = (start: "left" | "top", size: "width" | "height") =>
    part[start] - view[start] - Math.max(0, view[size] - part[size]) / 2;
  scroller.scrollBy(offset("left", "width"), offset("top", "height"));
}
