import { cellCount, emptyPicture, resized } from "../picture";
import { uploadOf } from "../state/version";
import { FileButton, NumberField, Panel } from "../ui";
import { figure, sentence } from "../wording";
import { hasStock, paletteOf } from "./catalog";
import { MosaicForm } from "./mosaic-form";
import type { PanelProps } from "./panel";
import { bitmapExtensions, hasExtension, imageExtensions, ReadingForm } from "./reading-form";
import type { Sources } from "./sources";

const mostSide = 1024;

export function PhotoButton({ label, attempt, sources }: Pick<PanelProps, "attempt"> & { label: string; sources: Sources }) {
  const accept = ["image/*", ...imageExtensions].join();
  return <FileButton label={label} accept={accept} onFile={(file) => attempt(() => sources.takePhoto(file))} />;
}

/** The bitmap's size, and the ways to make one from a file. */
export function PicturePanel({ puzzle, catalog, upload, edit, attempt, sources }: PanelProps & { sources: Sources }) {
  const { board } = puzzle;
  const { refused, pictureNotes: notes, readBitmap, makeMosaic } = sources;
  const source = refused?.upload ?? upload;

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
        <PhotoButton label="Photo to mosaic" {...{ attempt, sources }} />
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
          hasStock={hasStock(catalog)}
          onMake={(settings) => attempt(() => makeMosaic(source.file, settings))}
        />
      )}
      {source && !source.mosaic && hasExtension(source.file, bitmapExtensions) && (
        <ReadingForm upload={source} onRead={(options) => attempt(() => readBitmap({ file: source.file, options }))} />
      )}
    </Panel>
  );
}
