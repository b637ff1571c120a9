import type { MosaicSettings } from "../state/version";
import type { Rect } from "./stroke";

export type Framing = MosaicSettings["framing"];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const centred: Framing = { x: 0.5, y: 0.5, zoom: 1 };

/** The pixels of a photograph that a mosaic shows. They have its shape, and at a zoom of 1 are as many as can be. */
export function cropOf(photo: Size, mosaic: Size, { x, y, zoom }: Framing): Rect {
  const pixelsPerStud = Math.min(photo.width / mosaic.width, photo.height / mosaic.height) / zoom;
  function span(pixels: number, studs: number, middle: number) {
    const length = Math.max(1, Math.round(studs * pixelsPerStud));
    return [Math.min(Math.max(Math.round(middle * pixels - length / 2), 0), pixels - length), length] as const;
  }
  const [[left, width], [top, height]] = [span(photo.width, mosaic.width, x), span(photo.height, mosaic.height, y)];
  return [left, top, width, height];
}

/** Moves the crop from where it is seen, by shares of the photograph's sides, and stops it at the edges. */
export function moved(photo: Size, mosaic: Size, framing: Framing, across: number, down: number): Framing {
  function seen(wanted: Framing): Framing {
    const [left, top, width, height] = cropOf(photo, mosaic, wanted);
    return { ...wanted, x: (left + width / 2) / photo.width, y: (top + height / 2) / photo.height };
  }
  const { x, y, zoom } = seen(framing);
  return seen({ x: x + across, y: y + down, zoom });
}

/** The size with this longer side that keeps a photograph's shape. */
export function fitted({ width, height }: Size, side: number): Size {
  const scaled = (pixels: number) => Math.max(1, Math.round((pixels * side) / Math.max(width, height)));
  return { width: scaled(width), height: scaled(height) };
}

/** The style that lays an element over a part of its parent, whatever size that is shown at. */
export function placed([left, top, width, height]: Rect, whole: Size) {
  const across = (length: number) => `${(100 * length) / whole.width}%`;
  const down = (length: number) => `${(100 * length) / whole.height}%`;
  return { left: across(left), top: down(top), width: across(width), height: down(height) };
}
