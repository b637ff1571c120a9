import type { Picture } from "../model";
import type { Point } from "../vector";

export type Rect = readonly [x: number, y: number, width: number, height: number];

/** How many steps an arrow key takes with Shift. */
export const leap = 8;

/** The cells under a square brush, cut off at the picture's edges. */
export function dabAt({ width, height }: Picture, [x, y]: Point, size: number): Rect {
  const [left, top] = [x - ((size - 1) >> 1), y - ((size - 1) >> 1)];
  const [fromX, fromY] = [Math.max(left, 0), Math.max(top, 0)];
  return [fromX, fromY, Math.max(Math.min(left + size, width) - fromX, 0), Math.max(Math.min(top + size, height) - fromY, 0)];
}

/** Paint that is on its way to a picture. It changes one copy in place, so a dab costs only its own cells. */
export class Stroke {
  private readonly marks: number[];
  private readonly colors: readonly string[];
  private readonly mark: number;
  private changed = false;

  /** With no colour it erases. It shows each rectangle as it paints it. */
  constructor(
    private readonly start: Picture,
    color: string | undefined,
    private readonly show: (rect: Rect) => void,
  ) {
    this.marks = start.marks.slice();
    this.colors = color === undefined || start.colors.includes(color) ? start.colors : [...start.colors, color];
    this.mark = color === undefined ? 0 : this.colors.indexOf(color) + 1;
  }

  /** The painted picture, unless nothing has changed. */
  result(): Picture | undefined {
    return this.changed ? { ...this.start, colors: this.colors, marks: this.marks } : undefined;
  }

  line([fromX, fromY]: Point, [toX, toY]: Point, size: number) {
    const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
    const along = (from: number, to: number, step: number) => Math.round(from + ((to - from) * step) / steps);
    for (let step = 0; step <= steps; step++) {
      this.rect(dabAt(this.start, [along(fromX, toX, step), along(fromY, toY, step)], size));
    }
  }

  /** Paints the patch of one colour that holds a cell, a run of a row at a time. */
  flood([x, y]: Point) {
    const { width } = this.start;
    const old = this.marks[y * width + x];
    const seeds = old === undefined || old === this.mark ? [] : [y * width + x];
    for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
      if (this.marks[seed] !== old) continue;
      const row = seed - (seed % width);
      let [from, to] = [seed, seed + 1];
      while (from > row && this.marks[from - 1] === old) from--;
      while (to < row + width && this.marks[to] === old) to++;
      this.rect([from - row, row / width, to - from, 1]);
      for (const step of [-width, width]) {
        for (let i = from + step; i < to + step; i++) {
          if (this.marks[i] === old && (i === from + step || this.marks[i - 1] !== old)) seeds.push(i);
        }
      }
    }
  }

  private rect(rect: Rect) {
    const [x, y, width, height] = rect;
    for (let row = y; row < y + height; row++) {
      for (let i = row * this.start.width + x, end = i + width; i < end; i++) {
        this.changed ||= this.marks[i] !== this.mark;
        this.marks[i] = this.mark;
      }
    }
    this.show(rect);
  }
}
