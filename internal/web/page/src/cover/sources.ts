// The files that a cover is made from: a bitmap or a photograph, and a catalogue or an inventory.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as api from "../api";
import { located, Refusal } from "../faults";
import { useLatest } from "../hooks";
import type { Draft, Puzzle } from "../model";
import { refusalOf } from "../paste-box";
import { notices, runner, workspace } from "../shell/session";
import { hasLayout, withOutcome } from "../state/result";
import { type MosaicSettings, type Upload, uploadOf } from "../state/version";
import { sentence } from "../wording";
import { recolor } from "./api";
import { arrivals } from "./arrivals";
import { forMosaic, hasStock, isInventory, lossOf, paletteOf } from "./catalog";
import { centred, cropOf } from "./framing";
import { mostColors, previewOf, usualSettings } from "./mosaic-form";
import type { PanelProps } from "./panel";
import { bitmapExtensions, hasExtension, imageExtensions } from "./reading-form";

export type Sources = ReturnType<typeof useSources>;

export function useSources(props: PanelProps) {
  const { upload, edit, ask, attempt } = props;
  const latest = useLatest(props);
  const [{ opening }] = useState(workspace.work);
  /** A task that goes on after an edit of its own cannot wait for the editor to be drawn. */
  function now() {
    const { puzzle = latest.current.puzzle, upload } = workspace.current;
    return { puzzle, upload, catalog: puzzle.catalog ?? latest.current.catalog, lego: latest.current.lego };
  }

  /** A file that gave no bitmap, but may if it is read another way. */
  const [refused, setRefused] = useState<{ upload: Upload; why: string }>();
  useLayoutEffect(() => setRefused(undefined), [upload]);
  const [told, setTold] = useState<{ upload: Upload; notes?: readonly string[] }>();
  const [loaded, setLoaded] = useState<readonly string[]>([]);

  /** Takes only the picture from a puzzle that was read, so that the tiles, their prices and the goal stay. */
  function adopt({ puzzle: read, notes, fault }: Omit<Draft, "format">, from: Upload, more: Partial<Puzzle> = {}) {
    if (fault) throw new Refusal(fault);
    if (!read) return;
    const { puzzle, upload, catalog: old, lego } = now();
    const title = from.file === upload?.file ? puzzle.title : read.title;
    const catalog = from.mosaic && !upload?.mosaic ? forMosaic(old, read.catalog?.parts, lego) : old;
    edit({ ...puzzle, board: read.board, origin: read.origin, title, catalog, ...more }, { upload: from });
    setTold({ upload: from, notes });
  }

  async function readBitmap(from: Upload) {
    const draft = await api.read(from.file.name, from.file, { ...from.options, job: "cover" });
    if (draft.fault && hasExtension(from.file, bitmapExtensions)) setRefused({ upload: from, why: located(draft.fault) });
    else adopt(draft, from);
  }

  async function keepWithinStock(file: File, settings: MosaicSettings, options: api.MosaicOptions) {
    document.querySelector(".run-bar")?.scrollIntoView({ block: "nearest" });
    const known = await runner.follow("recolor", (seconds, signal) => recolor(file, options, now().puzzle, seconds, signal));
    if (!known?.mosaic) return;
    const { mosaic, answer = { status: "stopped" } } = known;
    // The catalogue comes back with its colours spelt as the mosaic's are.
    adopt(mosaic, { file, mosaic: { ...settings, recolored: Boolean(mosaic.changed) } }, { catalog: mosaic.puzzle.catalog });
    if (answer.status !== "impossible")
      return workspace.answer(withOutcome(undefined, { question: hasLayout(answer) ? "solve" : "recolor", answer }));
    const text = `${sentence(answer.reason ?? "")} Meanwhile it has the nearest colours, and a list of the plates to buy.`;
    notices.show("edit", { text, until: "step" });
    ask("missing");
  }

  async function makeMosaic(file: File, mosaic: MosaicSettings) {
    const { width, height, colors, dither, ownColors, mayBuy, framing } = mosaic;
    const options = { size: `${width}x${height}`, colors, dither, crop: cropOf(await previewOf(file), mosaic, framing).join() };
    if (workspace.work.opening !== opening) return;
    const { catalog } = now();
    if (hasStock(catalog) && !mayBuy) {
      return keepWithinStock(file, mosaic, { ...options, colors: colors < mostColors ? colors : undefined });
    }
    const palette = ownColors ? paletteOf(catalog).join() : "";
    adopt(await api.mosaic(file.name, file, { ...options, palette }), { file, mosaic: { ...mosaic, recolored: false } });
    if (hasStock(catalog)) ask("missing");
  }

  /** Few colours make a smaller order, but plates that are owned may as well all be used. */
  async function mosaicOf(file: File, earlier: MosaicSettings | undefined) {
    const usual = usualSettings(await previewOf(file));
    const settings = earlier ?? usual;
    const takesAll = isInventory(now().catalog) && !settings.mayBuy && settings.colors === usual.colors;
    const mosaic = takesAll ? { ...settings, colors: mostColors } : settings;
    await makeMosaic(file, mosaic).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      setRefused({ upload: { file, mosaic }, why: error.message });
    });
  }

  /** Another photograph gets the size and the colours of the last. */
  async function takePhoto(chosen: File) {
    const last = now().upload?.mosaic;
    await mosaicOf((await uploadOf(chosen)).file, last && { ...last, framing: centred });
  }

  /** A photograph that came first is made into a mosaic anew, as if it had come second. */
  async function loadCatalog(content: Blob, name?: string) {
    setLoaded([]);
    const { catalog: read, notes = [] } = await api.catalog(content, now().puzzle.turn);
    if (workspace.work.opening !== opening) return;
    const { puzzle, catalog: old, upload, lego } = now();
    const isPhoto = upload && (upload.mosaic ? hasStock(read) : isInventory(read) && hasExtension(upload.file, imageExtensions));
    const anew = isPhoto && `The mosaic is made anew from ${upload.file.name}, for this stock.`;
    const noted = isPhoto && notes.length > 0 && "The Stock panel tells what was passed over.";
    const loss = [lossOf(old, old.parts ?? [], lego), anew, noted].filter(Boolean).join(" ");
    edit({ ...puzzle, catalog: { ...old, family: undefined, parts: read.parts } }, { loss });
    setLoaded(notes.map((note) => (name ? `${name}: ${note}` : note)));
    if (isPhoto) attempt(() => mosaicOf(upload.file, upload.mosaic));
  }

  const loadFile = (file: File) =>
    loadCatalog(file, file.name).catch((error: unknown) => {
      throw new Error(`${file.name} was not loaded. ${refusalOf(error)}`);
    });

  useEffect(() => {
    function take() {
      const { kind, file } = arrivals.take() ?? {};
      if (file) attempt(() => (kind === "photo" ? takePhoto(file) : loadFile(file)));
    }
    take();
    return arrivals.subscribe(take);
  }, []);

  return {
    refused,
    pictureNotes: (told && told.upload === upload && !refused && told.notes) || [],
    catalogNotes: loaded,
    forgetCatalogNotes: () => setLoaded([]),
    readBitmap,
    makeMosaic,
    takePhoto,
    loadCatalog,
    loadFile,
  };
}
