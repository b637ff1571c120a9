import { useLayoutEffect, useState } from "preact/hooks";
import * as api from "../api";
import type { Draft, Fault, Picture } from "../model";
import { emptyPicture, resized } from "../picture";
import { describe, Refusal } from "../service";
import { sentence } from "../state/notices";
import { type MosaicSettings, type Upload, uploadOf } from "../state/version";
import { FileButton, NumberField, Panel } from "../ui";
import { figure } from "../wording";
import { forMosaic, paletteOf } from "./catalog";
import { centred, cropOf } from "./framing";
import { MosaicForm, proofOf, usualSettings } from "./mosaic-form";
import { type PanelProps, useLatest } from "./panel";
import { bitmapExtensions, hasExtension, imageExtensions, ReadingForm } from "./reading-form";

const mostSide = 1024;

function cellCount({ marks }: Picture): number {
  return marks.reduce((count, mark) => count + Math.sign(mark), 0);
}

function located(fault: Fault): string {
  return (fault.line ? `line ${fault.line}: ` : "") + describe(fault);
}

/** The bitmap's size, and the ways to make one from a file. */
export function PicturePanel(props: PanelProps) {
  const { puzzle, catalog, upload, edit, attempt } = props;
  const { board } = puzzle;
  const latest = useLatest(props);
  /** A file that gave no bitmap, but may if it is read another way. */
  const [refused, setRefused] = useState<{ upload: Upload; why: string }>();
  useLayoutEffect(() => setRefused(undefined), [upload]);
  const [told, setTold] = useState<{ upload: Upload; notes?: readonly string[] }>();
  const notes = told && told.upload === upload && !refused ? (told.notes ?? []) : [];
  const source = refused?.upload ?? upload;

  /** Takes only the picture from a draft, so that the tiles, their prices and the goal stay. */
  function adopt({ puzzle: read, notes, fault }: Draft, from: Upload) {
    if (fault) throw new Refusal(fault);
    if (!read) return;
    const now = latest.current;
    const title = from.file === now.upload?.file ? now.puzzle.title : read.title;
    const becomesMosaic = from.mosaic && !now.upload?.mosaic;
    const catalog = becomesMosaic ? forMosaic(now.catalog, read.catalog?.parts, now.lego) : now.catalog;
    edit({ ...now.puzzle, board: read.board, origin: read.origin, title, catalog }, { upload: from });
    setTold({ upload: from, notes });
  }

  async function readBitmap(from: Upload) {
    const draft = await api.read(from.file.name, from.file, { ...from.options, job: "cover" });
    if (draft.fault && hasExtension(from.file, bitmapExtensions)) setRefused({ upload: from, why: located(draft.fault) });
    else adopt(draft, from);
  }

  async function makeMosaic(file: File, mosaic: MosaicSettings) {
    const { width, height, colors, dither, ownColors, framing } = mosaic;
    const crop = cropOf(await proofOf(file), mosaic, framing).join();
    const palette = ownColors ? paletteOf(latest.current.catalog).join() : "";
    adopt(await api.mosaic(file.name, file, { size: `${width}x${height}`, colors, dither, crop, palette }), { file, mosaic });
  }

  /** Another photograph gets the size and the colours of the last. */
  async function takePhoto(chosen: File) {
    const { file } = await uploadOf(chosen);
    const settings = upload?.mosaic ? { ...upload.mosaic, framing: centred } : usualSettings(await proofOf(file));
    await makeMosaic(file, settings).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      setRefused({ upload: { file, mosaic: settings }, why: error.message });
    });
  }

  function resize(width: number, height: number) {
    const next = resized(board, width, height);
    const cut = cellCount(board) - cellCount(next);
    const loss = cut > 0 ? `${figure(cut)} ${cut === 1 ? "cell was" : "cells were"} cut off at the edge.` : undefined;
    edit({ ...puzzle, board: next }, { loss });
  }

  const most = Math.max(mostSide, board.width, board.height);
  return (
    <Panel title="Picture">
      <div class="row">
        <NumberField label="Width" value={board.width} min={1} max={most} onChange={(width) => resize(width, board.height)} />
        <NumberField label="Height" value={board.height} min={1} max={most} onChange={(height) => resize(board.width, height)} />
        <button type="button" onClick={() => edit({ ...puzzle, board: emptyPicture(board.width, board.height) })}>
          Clear
        </button>
      </div>
      <div class="row">
        <FileButton
          label="Upload a bitmap"
          accept={["image/*", ...bitmapExtensions].join()}
          onFile={(file) => attempt(async () => readBitmap(await uploadOf(file)))}
        />
        <FileButton
          label="Photo to mosaic"
          accept={["image/*", ...imageExtensions].join()}
          onFile={(file) => attempt(() => takePhoto(file))}
        />
      </div>
      {notes.length > 0 && (
        <p class="cover-offer" role="status">
          {notes.map(sentence).join(" ")}
        </p>
      )}
      {refused && (
        <p class="cover-offer" role="alert">
          {refused.upload.file.name} cannot be tiled as it is. {sentence(refused.why)}
        </p>
      )}
      {source && (source.mosaic || hasExtension(source.file, imageExtensions)) && (
        <MosaicForm
          photo={source}
          hasPalette={paletteOf(catalog).length > 0}
          onMake={(settings) => attempt(() => makeMosaic(source.file, settings))}
        />
      )}
      {source && !source.mosaic && hasExtension(source.file, bitmapExtensions) && (
        <ReadingForm upload={source} onRead={(options) => attempt(() => readBitmap({ file: source.file, options }))} />
      )}
    </Panel>
  );
}
