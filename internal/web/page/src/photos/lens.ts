// Which part of a picture a window shows.

import type { Point } from "../vector";

export interface Lens {
  /** The point of the picture that is in the middle of the window. */
  readonly center: Point;
  /** 1 shows all of it. */
  readonly zoom: number;
}

export const whole: Lens = { center: [0, 0], zoom: 1 };

/** The most pixels on the screen for one of the picture. */
const mostScale = 6;

/** A picture in a window, and the moves of a lens that keep it in sight. */
export class Frame {
  private readonly fit: number;
  readonly mostZoom: number;

  constructor(
    private readonly picture: Point,
    private readonly window: Point,
  ) {
    this.fit = Math.min(window[0] / picture[0], window[1] / picture[1]);
    this.mostZoom = Math.max(2, mostScale / this.fit);
  }

  scale({ zoom }: Lens): number {
    return this.fit * zoom;
  }

  /** A picture that is narrower than the window stays in the middle of it. */
  kept({ center, zoom }: Lens): Lens {
    const limited = Math.min(Math.max(zoom, 1), this.mostZoom);
    const along = (axis: 0 | 1) => {
      const half = Math.min(this.window[axis] / (this.fit * limited), this.picture[axis]) / 2;
      return Math.min(Math.max(center[axis], half), this.picture[axis] - half);
    };
    return { center: [along(0), along(1)], zoom: limited };
  }

  /** The point of the picture at a point of the window. */
  pointAt(lens: Lens, [x, y]: Point): Point {
    const scale = this.scale(lens);
    return [lens.center[0] + (x - this.window[0] / 2) / scale, lens.center[1] + (y - this.window[1] / 2) / scale];
  }

  /** Enlarges by a factor, and takes what was at one point of the window to another. */
  moved(lens: Lens, factor: number, from: Point, to: Point): Lens {
    const before = this.kept(lens);
    const after = { ...before, zoom: this.kept({ ...before, zoom: before.zoom * factor }).zoom };
    const [held, now] = [this.pointAt(before, from), this.pointAt(after, to)];
    return this.kept({ ...after, center: [after.center[0] + held[0] - now[0], after.center[1] + held[1] - now[1]] });
  }

  /** Moves only if a circle is not all in sight, or its radius is fewer pixels on the screen than it should be. */
  showing(lens: Lens, center: Point, radius: number, leastPixels: number): Lens {
    const before = this.kept(lens);
    const zoomFor = (pixels: number) => pixels / radius / this.fit;
    const zoom = Math.min(Math.max(before.zoom, zoomFor(leastPixels)), zoomFor(Math.min(...this.window) / 2));
    const inSight = (axis: 0 | 1) =>
      (Math.abs(center[axis] - before.center[axis]) + radius) * this.scale(before) <= this.window[axis] / 2;
    return zoom === before.zoom && inSight(0) && inSight(1) ? before : this.kept({ center, zoom });
  }
}
