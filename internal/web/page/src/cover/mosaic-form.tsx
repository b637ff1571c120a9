import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as api from "../api";
import { messageOf } from "../faults";
import type { MosaicSettings, Upload } from "../state/version";
import { Checkbox, NumberField } from "../ui";
import { sentence } from "../wording";
import { Cropper } from "./cropper";
import { centred, fitted } from "./framing";

export const mostMosaicSide = 512;
/** All the plate colours that there are. */
export const mostColors = 43;
/** That of the largest baseplate. */
const usualSide = 48;
/** The largest picture that is at first built at a stud for each pixel, as by the command. */
const spriteSide = 128;

/** The settings for a first mosaic, which shows the whole photograph. */
export function usualSettings(preview: api.Preview): MosaicSettings {
  const side = Math.max(preview.width, preview.height);
  return {
    ...fitted(preview, side <= spriteSide ? side : usualSide),
    colors: 12,
    dither: false,
    ownColors: true,
    framing: centred,
  };
}

const previews = new WeakMap<File, api.Preview>();

export async function previewOf(file: File): Promise<api.Preview> {
  const preview = previews.get(file) ?? (await api.preview(file));
  previews.set(file, preview);
  return preview;
}

interface Props {
  photo: Upload;
  /** Whether the catalogue has its parts in certain colours only. */
  hasPalette: boolean;
  hasStock: boolean;
  onMake: (settings: MosaicSettings) => void;
}

/** The size, crop and colours of a photograph's mosaic. */
export function MosaicForm({ photo: { file, mosaic: made }, hasPalette, hasStock, onMake }: Props) {
  const [loaded, setLoaded] = useState<{ file: File; failure?: string }>();
  const load = () =>
    previewOf(file).then(
      () => setLoaded({ file }),
      (error: unknown) => setLoaded({ file, failure: sentence(messageOf(error)) }),
    );
  useEffect(() => void load(), [file]);
  const [changed, setChanged] = useState<MosaicSettings>();
  useLayoutEffect(() => setChanged(undefined), [file, made]);

  const preview = previews.get(file);
  if (!preview) {
    return (
      loaded?.file === file && (
        <p class="cover-offer" role="status">
          {file.name} cannot be shown. {loaded.failure}{" "}
          <button type="button" onClick={load}>
            Try again
          </button>
        </p>
      )
    );
  }
  const settings = changed ?? made ?? usualSettings(preview);
  const change = (fields: Partial<MosaicSettings>) => setChanged({ ...settings, ...fields });
  const { width, height, colors, dither, ownColors, mayBuy = false, framing } = settings;
  return (
    <fieldset class="cover-source">
      <legend>{file.name} as a LEGO mosaic</legend>
      <div class="row">
        <NumberField label="Studs across" value={width} min={1} max={mostMosaicSide} onChange={(width) => change({ width })} />
        <NumberField label="Studs down" value={height} min={1} max={mostMosaicSide} onChange={(height) => change({ height })} />
        <NumberField label="Colours" value={colors} min={1} max={mostColors} onChange={(colors) => change({ colors })} />
      </div>
      <Cropper preview={preview} mosaic={settings} framing={framing} onChange={(framing) => change({ framing })} />
      <div class="row">
        <Checkbox label="Dither" checked={dither} onChange={() => change({ dither: !dither })} />
        {hasStock && (
          <Checkbox
            label="Change colours to keep within the stock"
            checked={!mayBuy}
            onChange={() => change({ mayBuy: !mayBuy })}
          />
        )}
        {hasPalette && (mayBuy || !hasStock) && (
          <Checkbox label="Only the catalogue's colours" checked={ownColors} onChange={() => change({ ownColors: !ownColors })} />
        )}
      </div>
      <div class="row">
        <button type="button" onClick={() => onMake(settings)}>
          Make the mosaic
        </button>
        <button type="button" onClick={() => change({ ...fitted(preview, Math.max(width, height)), framing: centred })}>
          No crop
        </button>
      </div>
    </fieldset>
  );
}
