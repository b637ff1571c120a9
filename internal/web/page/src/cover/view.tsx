import { useEffect, useMemo, useState } from "preact/hooks";
import * as api from "../api";
import type { Answer } from "../model";
import type { ViewProps } from "../view";
import { sentence } from "../wording";
import { lacksPhoto } from "./arrivals";
import { type Brush, BrushPanel } from "./brush";
import { hasStock, isInventory, type Lego, powersOfTwo } from "./catalog";
import { PhotoButton, PicturePanel } from "./picture-panel";
import { Result } from "./result";
import { sceneOf } from "./scene";
import { Sheet } from "./sheet";
import { useSources } from "./sources";
import { LoadButton, StockPanel, stockInWords } from "./stock";
import { TilesPanel } from "./tiles-panel";
import { tintsOf } from "./tints";
import "./cover.css";

const usualCatalog = { parts: powersOfTwo };

function markedInWords(answer: Answer | undefined): string {
  if (answer?.evidence?.kind === "coloring") return "dark cells";
  return answer?.evidence?.cells?.length === 1 ? "cell at fault" : "cells at fault";
}

export function CoverView(props: ViewProps) {
  const { puzzle, facts, answer, edit, ask, attempt, download } = props;
  const { board, catalog = usualCatalog } = puzzle;
  const [lego, setLego] = useState<Lego>({ plates: [], shaped_plates: [], plate_colors: [] });
  useEffect(() => attempt(async () => setLego(await api.examples())), []);
  const panel = { ...props, catalog, lego };
  const sources = useSources(panel);
  const mayLack = (answer?.status === "impossible" || answer?.status === "stopped") && hasStock(catalog);
  const { file, mosaic } = props.upload ?? {};
  const within = file && mosaic?.recolored && { file, mosaic };

  // Until a colour is chosen, the brush has the bitmap's first.
  const [chosen, setBrush] = useState<Brush>({ tool: "paint", size: 1, color: "" });
  const brush = { ...chosen, color: chosen.color || (board.colors[0] ?? "Medium Blue") };
  const colors = useMemo(() => [...new Set([...board.colors, brush.color])], [board.colors, brush.color]);
  const tints = useMemo(() => tintsOf(colors, lego.plate_colors), [colors, lego]);
  const scene = useMemo(
    () => sceneOf(board, tintsOf(board.colors, lego.plate_colors), catalog, answer),
    [board, lego, catalog, answer],
  );

  return (
    <>
      <div class="stage">
        {lacksPhoto(puzzle) && (
          <div class="cover-offer cover-next">
            <p role="status">
              {isInventory(catalog)
                ? `You have ${stockInWords(catalog)}. Now choose the picture.`
                : "Choose a photograph. To build it from plates that you own, load your inventory too, before or after."}
              {sources.catalogNotes.length > 0 && " The Stock panel tells what was passed over."}
              {sources.refused && ` ${sources.refused.upload.file.name} cannot be used. ${sentence(sources.refused.why)}`}
            </p>
            <PhotoButton label="Choose a photograph" {...{ attempt, sources }} />
            {!isInventory(catalog) && <LoadButton label="Load my inventory" sources={sources} />}
          </div>
        )}
        {mayLack && facts?.exports?.includes("pdf") && (
          <div class="cover-offer cover-next">
            <p>The stock {answer?.status === "stopped" ? "may not cover" : "does not cover"} this picture.</p>
            <button type="button" onClick={() => ask("missing")}>
              List the missing plates
            </button>
          </div>
        )}
        {within && (
          <div class="cover-offer cover-next">
            <p>The colours are chosen to keep within your stock.</p>
            <button
              type="button"
              onClick={() => attempt(() => sources.makeMosaic(within.file, { ...within.mosaic, mayBuy: true }))}
            >
              Use the nearest colours, and list what to buy
            </button>
          </div>
        )}
        <Sheet
          scene={scene}
          origin={puzzle.origin}
          brush={brush}
          tint={tints[colors.indexOf(brush.color)] ?? ""}
          onPaint={(painted) => edit({ ...puzzle, board: painted })}
          onPick={(color) => setBrush({ ...brush, color, tool: "paint" })}
        />
        {scene.marked.length > 0 && <p class="cover-fault">✕ marks the {markedInWords(answer)}.</p>}
        {answer?.evidence?.pieces && <p class="cover-fault">✕ Too few in stock: {answer.evidence.pieces.join(", ")}.</p>}
        {answer && scene.blocks.length > 0 && (
          <Result puzzle={puzzle} answer={answer} goal={puzzle.goal ?? facts?.goal} {...{ scene, lego, download }} />
        )}
      </div>
      <div class="tools">
        <BrushPanel
          brush={brush}
          colors={colors}
          tints={tints}
          numbers={scene.numbers}
          plateColors={lego.plate_colors}
          onChange={(next) => setBrush(next.color === brush.color ? { ...next, color: chosen.color } : next)}
        />
        <PicturePanel {...panel} sources={sources} />
        <StockPanel {...{ catalog, lego, sources }} />
        <TilesPanel {...panel} onKind={sources.forgetCatalogNotes} />
      </div>
    </>
  );
}
