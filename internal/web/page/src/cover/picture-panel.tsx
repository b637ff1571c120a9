import { useRef, useState } from "preact/hooks";
import * as api from "../api";
import type { Picture } from "../model";
import { emptyPicture, resized } from "../picture";
import { capitalised } from "../state/notices";
import { Field, FileButton, NumberField, Panel } from "../ui";
import type { ViewProps } from "../view";

const mostSide = 1024;
const mostMosaicSide = 512;
const mostMosaicColors = 43;

/** The bitmap's size, and the ways to make one from a picture. */
export function PicturePanel({ puzzle, edit, attempt }: ViewProps) {
  const { board } = puzzle;
  const [photo, setPhoto] = useState<File>();
  const [refusal, setRefusal] = useState<string>();
  const [notes, setNotes] = useState<readonly string[]>([]);
  const [mosaic, setMosaic] = useState({ side: 48, colors: 12, dither: false });
  // The tiles may be changed while a picture is on its way.
  const latest = useRef(puzzle);
  latest.current = puzzle;
  const setBoard = (board: Picture) => edit({ ...latest.current, board });

  async function upload(file: File) {
    const draft = await api.read(file.name, file, { job: "cover" });
    const isPicture = /\.(png|jpe?g|gif|bmp|webp)$/i.test(file.name);
    if (draft.fault && !isPicture) throw new api.Refusal(draft.fault);
    setPhoto(isPicture ? file : undefined);
    setRefusal(draft.fault?.message);
    setNotes(draft.notes ?? []);
    if (draft.fault || !draft.puzzle) return;
    const { board, title, origin } = draft.puzzle;
    edit({ ...latest.current, board, title, origin });
  }

  async function makeMosaic(file: File) {
    const draft = await api.mosaic(file.name, file, { size: String(mosaic.side), colors: mosaic.colors, dither: mosaic.dither });
    if (draft.fault) throw new api.Refusal(draft.fault);
    setPhoto(file);
    setRefusal(undefined);
    setNotes(draft.notes ?? []);
    if (draft.puzzle) edit(draft.puzzle);
  }

  const most = Math.max(mostSide, board.width, board.height);
  return (
    <Panel title="Picture">
      <div class="row">
        <NumberField
          label="Width"
          value={board.width}
          min={1}
          max={most}
          onChange={(width) => setBoard(resized(board, width, board.height))}
        />
        <NumberField
          label="Height"
          value={board.height}
          min={1}
          max={most}
          onChange={(height) => setBoard(resized(board, board.width, height))}
        />
        <button type="button" onClick={() => setBoard(emptyPicture(board.width, board.height))}>
          Clear
        </button>
      </div>
      <div class="row">
        <FileButton label="Upload a bitmap" accept="image/*,.txt,.csv,.tmx,.tmj" onFile={(file) => attempt(() => upload(file))} />
        <FileButton label="Photo to mosaic" accept="image/*" onFile={(file) => attempt(() => makeMosaic(file))} />
      </div>
      {notes.length > 0 && (
        <p class="cover-offer" role="status">
          {notes.map((note) => `${capitalised(note)}.`).join(" ")}
        </p>
      )}
      {refusal && (
        <p class="cover-offer" role="status">
          This picture cannot be tiled as it is: {refusal}. A mosaic redraws it in a few plate colours.
        </p>
      )}
      {photo && (
        <fieldset class="cover-mosaic">
          <legend>{photo.name} as a LEGO mosaic</legend>
          <div class="row">
            <NumberField
              label="Longer side"
              value={mosaic.side}
              min={1}
              max={mostMosaicSide}
              onChange={(side) => setMosaic({ ...mosaic, side })}
            />
            <NumberField
              label="Colours"
              value={mosaic.colors}
              min={1}
              max={mostMosaicColors}
              onChange={(colors) => setMosaic({ ...mosaic, colors })}
            />
            <Field label="Dither">
              <input type="checkbox" checked={mosaic.dither} onChange={() => setMosaic({ ...mosaic, dither: !mosaic.dither })} />
            </Field>
            <button type="button" onClick={() => attempt(() => makeMosaic(photo))}>
              Make the mosaic
            </button>
          </div>
        </fieldset>
      )}
    </Panel>
  );
}
