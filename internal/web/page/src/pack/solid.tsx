import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { paintSolid } from "./solid-paint";
import { type Camera, cubesOf, type SolidPiece } from "./solid-scene";
import "./solid.css";

const firstView: Camera = { yaw: 0.6, pitch: 0.55 };
const radiansPerPixel = 0.01;
/** An arrow key turns as much as a drag of so many pixels. */
const drags: Record<string, readonly [number, number]> = {
  ArrowLeft: [-15, 0],
  ArrowRight: [15, 0],
  ArrowUp: [0, -15],
  ArrowDown: [0, 15],
};

interface Props {
  readonly pieces: readonly SolidPiece[];
  /** How many of them are built so far, if not all. */
  readonly step: number | undefined;
  readonly onStep: (step: number | undefined) => void;
}

function Slider({
  label,
  onChange,
  ...range
}: {
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
  onChange: (value: number) => void;
}) {
  return (
    <label>
      {label}
      <input type="range" aria-label={label} {...range} onInput={(event) => onChange(event.currentTarget.valueAsNumber)} />
    </label>
  );
}

/** Pieces made of cubes, which can be turned, pulled apart and built up one by one. */
export function Solid({ pieces, step, onStep }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const grip = useRef({ x: 0, y: 0 });
  const [camera, setCamera] = useState(firstView);
  const [spread, setSpread] = useState(0);
  const [zoom, setZoom] = useState(1);
  const cubes = useMemo(() => cubesOf(pieces), [pieces]);

  useLayoutEffect(() => {
    const element = canvas.current;
    const pen = element?.getContext("2d");
    if (!element || !pen) return;
    const paint = () => {
      const area = { width: element.clientWidth, height: element.clientHeight };
      element.width = Math.round(area.width * devicePixelRatio);
      element.height = Math.round(area.height * devicePixelRatio);
      pen.scale(devicePixelRatio, devicePixelRatio);
      paintSolid(pen, area, cubes, { camera, spread, zoom, built: step ? pieces.slice(0, step) : undefined });
    };
    const sizes = new ResizeObserver(paint); // which also calls it once at the start
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [cubes, camera, spread, zoom, step]);

  const whole = pieces.length + 1; // the slider's last stop, after a step for each piece
  const turn = (right: number, down: number) =>
    setCamera(({ yaw, pitch }) => ({
      yaw: yaw - right * radiansPerPixel,
      pitch: Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pitch + down * radiansPerPixel)),
    }));

  return (
    <div class="solid">
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="The pieces in 3D. Drag or use the arrow keys to turn them."
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          grip.current = { x: event.clientX, y: event.clientY };
        }}
        onPointerMove={(event) => {
          if (!event.isPrimary || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
          turn(event.clientX - grip.current.x, event.clientY - grip.current.y);
          grip.current = { x: event.clientX, y: event.clientY };
        }}
        onKeyDown={(event) => {
          const drag = drags[event.key];
          if (!drag) return;
          event.preventDefault();
          turn(...drag);
        }}
      />
      <div class="sliders">
        <Slider label="Pull apart" min={0} max={3} step={0.05} value={spread} onChange={setSpread} />
        <Slider label="Magnify" min={1} max={6} step={0.1} value={zoom} onChange={setZoom} />
        {pieces.length > 1 && (
          <Slider
            label="Build up"
            min={1}
            max={whole}
            step={1}
            value={step ?? whole}
            onChange={(n) => onStep(n < whole ? n : undefined)}
          />
        )}
      </div>
      <div class="row">
        {pieces.length > 1 && (
          <output class="pack-note">
            {step ? `Step ${step} of ${pieces.length}: piece ${pieces[step - 1]?.tag}` : `All ${pieces.length} pieces`}
          </output>
        )}
        <button type="button" disabled={camera === firstView} onClick={() => setCamera(firstView)}>
          Turn back
        </button>
      </div>
    </div>
  );
}
