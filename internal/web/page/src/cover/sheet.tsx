import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { arrows, isShortcut } from "../keys";
import type { Cell, Picture } from "../model";
import { cellKey, colorAt } from "../picture";
import { ZoomButtons } from "../ui";
import type { Point } from "../vector";
import type { Brush } from "./brush";
import { draw, drawCursor } from "./draw";
import { placed } from "./framing";
import { covers, type Scene } from "./scene";
import { dabAt, leap, Stroke } from "./stroke";
import { colorName } from "./tints";
import { useViewport } from "./viewport";

interface Props {
  scene: Scene;
  /** Where the bitmap lies on its map, if it is from one. */
  origin: Cell | undefined;
  brush: Brush;
  /** The paint of the brush's colour. */
  tint: string;
  onPaint: (board: Picture) => void;
  onPick: (color: string) => void;
}

/** What changes with each move of the pointer, and so is kept out of the component's state. */
interface Hand {
  at: Point;
  shown: boolean;
  stroke?: Stroke;
  frame: number;
  repaint?: () => void;
}

const secondButton = 2;

/** The canvas. A stroke shows at once, and becomes one edit when it ends. */
export function Sheet({ scene, origin, brush, tint, onPaint, onPick }: Props) {
  const { board } = scene;
  const viewport = useViewport(board);
  const canvas = useRef<HTMLCanvasElement>(null);
  const readout = useRef<HTMLOutputElement>(null);
  const hand = useRef<Hand>({ at: [0, 0], shown: false, frame: 0 }).current;
  const size = brush.tool === "paint" || brush.tool === "erase" ? brush.size : 1;
  const inside = ([x, y]: Point) => x >= 0 && y >= 0 && x < board.width && y < board.height;

  // The cursor has a canvas of its own, so that moving it does not redraw the tiles.
  const overlay = useRef<HTMLCanvasElement>(null);
  function showCursor() {
    const context = overlay.current?.getContext("2d");
    if (!context) return;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    const shown = hand.shown && inside(hand.at);
    if (shown && brush.tool !== "move") drawCursor(context, viewport.lens(), dabAt(board, hand.at, size));
    if (readout.current) readout.current.value = shown && !hand.stroke ? describe(scene, hand.at, origin) : "";
  }

  hand.repaint = () => {
    const context = canvas.current?.getContext("2d");
    if (context) draw(context, scene, viewport.lens(), hand.stroke !== undefined);
    showCursor();
  };
  const [width, height] = viewport.shown;
  useLayoutEffect(() => hand.repaint?.(), [scene, width, height, ...viewport.full]);
  const [named] = scene.named;
  useEffect(() => {
    if (named) viewport.reveal([named[0], named[1]]);
  }, [named, viewport.zoom]);
  useEffect(() => () => cancelAnimationFrame(hand.frame), []);

  function repaintSoon() {
    cancelAnimationFrame(hand.frame);
    hand.frame = requestAnimationFrame(() => hand.repaint?.());
  }

  function press(erase: boolean) {
    if (!inside(hand.at) || brush.tool === "move" || hand.stroke) return;
    if (brush.tool === "pick") return onPick(colorAt(board, hand.at) ?? brush.color);
    const color = erase || brush.tool === "erase" ? undefined : brush.color;
    const { pixels } = scene;
    if (pixels) pixels.fillStyle = tint;
    hand.stroke = new Stroke(board, color, (rect) =>
      color === undefined ? pixels?.clearRect(...rect) : pixels?.fillRect(...rect),
    );
    if (brush.tool === "fill") hand.stroke.flood(hand.at);
    moveTo(hand.at);
  }

  function moveTo(to: Point) {
    if (brush.tool !== "fill") hand.stroke?.line(hand.at, to, size);
    hand.at = to;
    hand.shown = true;
    if (hand.stroke) repaintSoon();
    else showCursor();
  }

  function release() {
    if (!hand.stroke) return;
    const painted = hand.stroke.result();
    hand.stroke = undefined;
    if (painted) onPaint(painted);
    repaintSoon();
  }

  function leave() {
    hand.shown = false;
    showCursor();
  }

  function pointerDown(event: PointerEvent & { currentTarget: HTMLCanvasElement }) {
    if (!event.isPrimary || event.button === 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    moveTo(viewport.cellAt(event.currentTarget, event));
    press(event.button === secondButton);
  }

  function pointerMove(event: PointerEvent & { currentTarget: HTMLCanvasElement }) {
    if (!event.isPrimary) return;
    if (brush.tool === "move" && event.buttons && event.pointerType === "mouse") {
      viewport.scroller.current?.scrollBy(-event.movementX, -event.movementY);
    }
    moveTo(viewport.cellAt(event.currentTarget, event));
  }

  function keyDown(event: KeyboardEvent) {
    const arrow = arrows[event.key];
    if (isShortcut(event)) return;
    if (arrow) {
      const stride = event.shiftKey ? leap : 1;
      const within = (at: number, end: number) => Math.min(Math.max(at, 0), end - 1);
      moveTo([within(hand.at[0] + arrow[0] * stride, board.width), within(hand.at[1] + arrow[1] * stride, board.height)]);
      viewport.reveal(hand.at);
    } else if (event.key === " " || event.key === "Enter") press(false);
    else if (event.key === "Delete" || event.key === "Backspace") press(true);
    else return;
    event.preventDefault();
  }

  const pixelSize = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  const cssSize = ([x, y]: Point) => ({ width: `${x}px`, height: `${y}px` });
  return (
    <div class="cover-sheet" ref={viewport.room}>
      <div
        class="cover-scroller"
        ref={viewport.scroller}
        data-zoomed={viewport.zoom > 1}
        style={cssSize(viewport.shown)}
        onScroll={repaintSoon}
      >
        <div class="cover-whole" style={cssSize(viewport.full)}>
          <div class="cover-layers" style={cssSize(viewport.shown)}>
            <canvas ref={canvas} {...pixelSize} />
            {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: with this role a screen reader passes the keys on */}
            <canvas
              ref={overlay}
              {...pixelSize}
              data-tool={brush.tool}
              tabIndex={0}
              role="application"
              aria-label="Bitmap"
              aria-describedby="cover-keys"
              onPointerDown={pointerDown}
              onPointerMove={pointerMove}
              onLostPointerCapture={release}
              onPointerLeave={leave}
              onContextMenu={(event) => event.preventDefault()}
              onKeyDown={keyDown}
              onKeyUp={(event) => event.key in arrows || event.key === "Shift" || release()}
              onFocus={() => moveTo(inside(hand.at) ? hand.at : [0, 0])}
              onBlur={() => {
                release();
                leave();
              }}
            />
          </div>
          {scene.named.map((cell) => (
            <Tag key={cellKey(cell)} board={board} cell={cell} />
          ))}
        </div>
      </div>
      <div class="cover-status">
        <output ref={readout} class="muted" />
        <ZoomButtons zoom={viewport.zoom} closest={viewport.closest} onZoom={viewport.zoomBy} />
      </div>
    </div>
  );
}

/** Rings a cell and gives its coordinates, on the side that faces the middle of the board. */
function Tag({ board: { width, height }, cell: [x, y] }: { board: Picture; cell: Cell }) {
  return (
    <div class="cover-tag" data-right={2 * x >= width} data-low={2 * y >= height} style={placed([x, y, 1, 1], { width, height })}>
      <span>{`[${x}, ${y}]`}</span>
    </div>
  );
}

function describe({ board, blocks }: Scene, [x, y]: Point, origin: Cell | undefined): string {
  const color = colorAt(board, [x, y]);
  const block = blocks.find((block) => covers(block, x, y));
  const onMap = origin ? `, at [${origin[0] + x}, ${origin[1] + y}] on the map` : "";
  return `Cell [${x}, ${y}]${onMap}: ${color === undefined ? "empty" : colorName(color)}${block ? `, a ${block.size} tile` : ""}`;
}
