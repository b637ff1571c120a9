import { useRef } from "preact/hooks";
import type { Preview } from "../api";
import { arrows, isShortcut } from "../keys";
import { Field } from "../ui";
import { cropOf, type Framing, moved, placed, type Size } from "./framing";
import { leap } from "./stroke";

interface Props {
  preview: Preview;
  mosaic: Size;
  framing: Framing;
  onChange: (framing: Framing) => void;
}

const mostZoom = 8;
/** How far an arrow key moves the crop, as a share of the photograph's side. */
const step = 0.01;
/** In CSS pixels, so that an upright photograph leaves the panel's buttons in view. */
const tallest = 260;

/** A photograph with a frame on it, to drag or to move with the arrow keys. */
export function Cropper({ preview, mosaic, framing, onChange }: Props) {
  const grip = useRef<{ readonly x: number; readonly y: number; readonly framing: Framing }>(null);
  const [left, top, width, height] = cropOf(preview, mosaic, framing);

  function pointerDown(event: PointerEvent & { currentTarget: HTMLElement }) {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { x: event.clientX, y: event.clientY, framing };
  }

  function pointerMove({ clientX, clientY, currentTarget, isPrimary }: PointerEvent & { currentTarget: HTMLElement }) {
    if (!grip.current || !isPrimary) return;
    const { x, y, framing } = grip.current;
    onChange(
      moved(preview, mosaic, framing, (clientX - x) / currentTarget.clientWidth, (clientY - y) / currentTarget.clientHeight),
    );
  }

  function keyDown(event: KeyboardEvent) {
    const arrow = arrows[event.key];
    if (!arrow || isShortcut(event)) return;
    event.preventDefault();
    const stride = (pixels: number) => Math.max(step, 1 / pixels) * (event.shiftKey ? leap : 1);
    onChange(moved(preview, mosaic, framing, arrow[0] * stride(preview.width), arrow[1] * stride(preview.height)));
  }

  return (
    <>
      <div
        class="cover-crop"
        style={{
          width: `min(100%, ${(tallest * preview.width) / preview.height}px)`,
          aspectRatio: `${preview.width} / ${preview.height}`,
        }}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: with this role a screen reader passes the keys on
        tabIndex={0}
        role="application"
        aria-label="Crop"
        aria-describedby="cover-crop-note"
        onPointerDown={pointerDown}
        onPointerMove={pointerMove}
        onLostPointerCapture={() => {
          grip.current = null;
        }}
        onKeyDown={keyDown}
      >
        <img src={`data:image/png;base64,${preview.png}`} alt="" data-small={preview.height < tallest} />
        <div style={placed([left, top, width, height], preview)} />
      </div>
      <p id="cover-crop-note" class="muted cover-note">
        <span role="status">{`The frame holds ${width}x${height} pixels, from [${left}, ${top}].`}</span> Drag it, or use the
        arrow keys.
      </p>
      <Field label="Enlarge">
        <input
          type="range"
          min={1}
          max={mostZoom}
          step={0.05}
          value={framing.zoom}
          onInput={(event) => onChange({ ...moved(preview, mosaic, framing, 0, 0), zoom: event.currentTarget.valueAsNumber })}
        />
      </Field>
    </>
  );
}
