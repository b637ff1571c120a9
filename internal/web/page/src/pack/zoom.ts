import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Frame } from "./lattice";

/** A smaller cell is hard to read, and to hit with a finger. */
const comfortablePixels = 28;

/** The zoom of the drawing within an element, and the size of its cells on the screen. */
export function useZoom(frame: Frame) {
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
  }, [frame.lattice, frame.width, frame.height, frame.depth, zoom]);
  return { scroller, zoom, setZoom, cellPixels, offered: zoom > 1 || cellPixels < comfortablePixels };
}
