import { darkInk, inkOn } from "../colors";
import type { Cell } from "../model";
import { cellKey, keysOf } from "../picture";
import type { Block, Scene } from "./scene";
import type { Rect } from "./stroke";
import { pixelOf } from "./tints";

/** The part of a scene that a canvas shows, in the canvas's own pixels. */
export interface Lens {
  /** The side of a cell. */
  readonly unit: number;
  readonly left: number;
  readonly top: number;
  /** How many of these pixels make a CSS pixel. */
  readonly density: number;
}

// The least sides of a cell, in CSS pixels, at which each detail helps.
const leastForGrid = 7;
const leastForRounding = 9;
const leastForNumbers = 18;

const alarm = "#e5484d";

/** Draws only what is in view, so the cost does not grow with the zoom. A wet stroke is only in the scene's pixels. */
export function draw(context: CanvasRenderingContext2D, scene: Scene, lens: Lens, wet: boolean) {
  if (context.canvas.width * context.canvas.height === 0) return;
  const painter = new Painter(context, scene, lens);
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if (scene.blocks.length > 0 && !wet) painter.blocks();
  else painter.bitmap(wet);
  painter.panels();
  if (!wet) painter.evidence();
}

/** Draws the outline of the brush, in black and white so that it shows on any paint. */
export function drawCursor(context: CanvasRenderingContext2D, lens: Lens, rect: Rect) {
  for (const [ink, width] of [["#ffffff", 4] as const, [darkInk, 2] as const]) {
    context.strokeStyle = ink;
    context.lineWidth = width * lens.density;
    context.strokeRect(...project(lens, rect));
  }
}

function project({ unit, left, top }: Lens, [x, y, width, height]: Rect): Rect {
  const [fromX, fromY] = [Math.round(x * unit - left), Math.round(y * unit - top)];
  return [fromX, fromY, Math.round((x + width) * unit - left) - fromX, Math.round((y + height) * unit - top) - fromY];
}

class Painter {
  /** The side of a cell in CSS pixels. */
  private readonly side: number;
  private readonly view: { left: number; top: number; right: number; bottom: number };

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly scene: Scene,
    private readonly lens: Lens,
  ) {
    const { unit, left, top, density } = lens;
    this.side = unit / density;
    this.view = {
      left: Math.floor(left / unit),
      top: Math.floor(top / unit),
      right: Math.min(scene.board.width, Math.ceil((left + context.canvas.width) / unit)),
      bottom: Math.min(scene.board.height, Math.ceil((top + context.canvas.height) / unit)),
    };
    context.font = `${Math.min(unit * 0.42, 14 * density)}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  bitmap(wet: boolean) {
    const { context, scene, view } = this;
    const shown: Rect = [view.left, view.top, view.right - view.left, view.bottom - view.top];
    context.imageSmoothingEnabled = this.lens.unit < 1;
    if (scene.pixels) context.drawImage(scene.pixels.canvas, ...shown, ...project(this.lens, shown));
    if (this.side >= leastForGrid) for (const ink of ["#00000060", "#ffffff24"]) this.rule(1, 1, ink, 1);
    if (wet || !scene.numbered || this.side < leastForNumbers) return;
    for (let y = view.top; y < view.bottom; y++) {
      for (let x = view.left; x < view.right; x++) {
        const mark = scene.board.marks[y * scene.board.width + x] ?? 0;
        const tint = scene.tints[mark - 1];
        if (tint) this.number(mark, tint, [x, y, 1, 1]);
      }
    }
  }

  /** Each tile lies on a bed of its outline's paint, which shows round it. */
  blocks() {
    const shown = this.scene.blocks.filter(({ rect }) => this.sees(rect));
    const gap = Math.max(1, Math.round(Math.min(this.lens.unit / 12, 3 * this.lens.density)));
    const rectangles = shown.filter(({ cells }) => !cells);
    if (this.side >= leastForRounding) this.roundBlocks(rectangles, gap);
    else this.squareBlocks(rectangles, gap);
    for (const block of shown) if (block.cells) this.shapedBlock(block, block.cells, gap);
  }

  /** Each cell's paint reaches over the gap to the neighbours that are in the same tile. */
  private shapedBlock({ paint, outline, mark }: Block, cells: readonly Cell[], gap: number) {
    const { context, lens } = this;
    const keys = keysOf(cells);
    const has = (x: number, y: number) => keys.has(cellKey([x, y]));
    const shift = this.side >= leastForRounding ? gap >> 1 : 0;
    const seam = lens.unit > 2 ? gap : 0;
    context.fillStyle = outline;
    for (const [x, y] of cells) context.fillRect(...project(lens, [x, y, 1, 1]));
    context.fillStyle = paint;
    for (const [x, y] of cells) {
      const [left, top, width, height] = project(lens, [x, y, 1, 1]);
      const fill = (across: number, down: number) => context.fillRect(left + shift, top + shift, across, down);
      fill(has(x + 1, y) ? width : width - seam, height - seam);
      if (has(x, y + 1)) fill(has(x + 1, y) && has(x + 1, y + 1) ? width : width - seam, height);
    }
    const [x = 0, y = 0] = cells[0] ?? [];
    if (this.scene.numbered && this.side >= leastForNumbers) this.number(mark, paint, [x, y, 1, 1]);
  }

  private roundBlocks(blocks: readonly Block[], gap: number) {
    const { context, lens } = this;
    for (const { rect, paint, outline, mark } of blocks) {
      const [x, y, width, height] = project(lens, rect);
      context.fillStyle = outline;
      context.fillRect(x, y, width, height);
      context.fillStyle = paint;
      context.beginPath();
      context.roundRect(x + (gap >> 1), y + (gap >> 1), width - gap, height - gap, Math.min(lens.unit / 6, 5 * lens.density));
      context.fill();
      if (this.scene.numbered && this.side >= leastForNumbers) this.number(mark, paint, rect);
    }
  }

  /** Small tiles can be too many for a call to the canvas each, so they are written as pixels. */
  private squareBlocks(blocks: readonly Block[], gap: number) {
    const { width: columns, height: rows } = this.context.canvas;
    const image = this.context.createImageData(columns, rows);
    const pixels = new Uint32Array(image.data.buffer);
    const words = new Map<string, number>();
    function fill(paint: string, x: number, y: number, width: number, height: number) {
      const word = words.get(paint) ?? pixelOf(paint);
      words.set(paint, word);
      const [from, to] = [Math.max(x, 0), Math.min(x + width, columns)];
      for (let row = Math.max(y, 0); row < Math.min(y + height, rows) && from < to; row++) {
        pixels.fill(word, row * columns + from, row * columns + to);
      }
    }
    for (const { rect, paint, outline } of blocks) {
      const [x, y, width, height] = project(this.lens, rect);
      const inset = Math.min(width, height) > 2 ? gap : 0;
      if (inset) fill(outline, x, y, width, height);
      fill(paint, x, y, width - inset, height - inset);
    }
    this.context.putImageData(image, 0, 0);
  }

  panels() {
    this.context.setLineDash([6 * this.lens.density, 4 * this.lens.density]);
    this.rule(...this.scene.panel, "#d6399b", 2 * this.lens.density);
    this.context.setLineDash([]);
  }

  /** Crosses out the cells at fault, with marks that stay large enough to find. */
  evidence() {
    const { context, lens } = this;
    const reach = Math.min(Math.max(this.side * 0.26, 4), 9) * lens.density;
    context.beginPath();
    for (const [column, row] of this.scene.marked) {
      if (!this.sees([column, row, 1, 1])) continue;
      const [x, y] = this.centre([column, row, 1, 1]);
      for (const slope of [reach, -reach]) {
        context.moveTo(x - reach, y - slope);
        context.lineTo(x + reach, y + slope);
      }
    }
    context.lineCap = "round";
    for (const [ink, width] of [["#ffffff", 1] as const, [alarm, 0.5] as const]) {
      context.strokeStyle = ink;
      context.lineWidth = reach * width;
      context.stroke();
    }
    context.lineCap = "butt";
  }

  /** Rules a line every so many cells, or none for 0. */
  private rule(across: number, down: number, ink: string, width: number) {
    const { context, view } = this;
    const after = (from: number, step: number) => (Math.floor(from / step) + 1) * step;
    const line = (rect: Rect) => {
      const [x, y, dx, dy] = project(this.lens, rect);
      const crisp = (width % 2) / 2;
      context.moveTo(x + crisp, y + crisp);
      context.lineTo(x + dx + crisp, y + dy + crisp);
    };
    context.beginPath();
    for (let x = after(view.left, across); across > 0 && x < view.right; x += across)
      line([x, view.top, 0, view.bottom - view.top]);
    for (let y = after(view.top, down); down > 0 && y < view.bottom; y += down) line([view.left, y, view.right - view.left, 0]);
    context.strokeStyle = ink;
    context.lineWidth = width;
    context.stroke();
  }

  private number(mark: number, paint: string, rect: Rect) {
    this.context.fillStyle = `${inkOn(paint)}b0`;
    this.context.fillText(String(this.scene.numbers[mark - 1]), ...this.centre(rect));
  }

  private centre(rect: Rect): [x: number, y: number] {
    const [x, y, width, height] = project(this.lens, rect);
    return [x + width / 2, y + height / 2];
  }

  private sees([x, y, width, height]: Rect): boolean {
    return x < this.view.right && x + width > this.view.left && y < this.view.bottom && y + height > this.view.top;
  }
}
