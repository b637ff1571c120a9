import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { extent, type Plan } from "./plan";

/** A smaller cell is hard to read, and to hit with a finger. */
const comfortablePixels = 24;

/** The zoom of the drawing within an element, and the size of its cells on the screen. */
export function useZoom(plan: Plan) {
  const scroller = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const [cellPixels, setCellPixels] = useState(comfortablePixels);
  useLayoutEffect(() => {
    const element = scroller.current;
    const drawing = element?.querySelector("svg");
    if (!element || !drawing) return;
    const measure = () => setCellPixels(drawing.getScreenCTM()?.a || comfortablePixels);
    const sizes = new ResizeObserver(measure); // which also calls it once at the start
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [String(extent(plan)), zoom]);
  return { scroller, zoom, setZoom, cellPixels, offered: zoom > 1 || cellPixels < comfortablePixels };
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
