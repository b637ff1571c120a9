import { blankMosaic } from "../cover/arrivals";
import { blank as blankCover } from "../cover/blank";
import { blank as blankMatch } from "../match/blank";
import type { Puzzle } from "../model";
import { blank as blankPack, blankPile } from "../pack/blank";
import { blank as blankParts } from "../parts/blank";
import { openExample } from "./opening";
import { openPhotographs } from "./photographs";

/** A way to begin from nothing. */
export interface Start {
  readonly label: string;
  readonly summary: string;
  readonly open: () => Promise<unknown>;
}

const openBlank = (puzzle: Puzzle) => () => openExample(() => ({ format: "toml", puzzle }));

export const openBlankMosaic = () => openExample(async () => ({ format: "toml", puzzle: await blankMosaic() }));

const packStarts: readonly Start[] = [
  { label: "Pieces and a board", summary: "Draw them, flat or solid", open: openBlank(blankPack) },
  { label: "A list of parts", summary: "To cut from a sheet, or pack in a box", open: openBlank(blankParts) },
  {
    label: "A pile of balls",
    summary: "A pyramid or a tetrahedron",
    open: () => openExample(() => ({ format: "toml", text: blankPile })),
  },
];

const matchStarts: readonly Start[] = [
  { label: "Cards with labels", summary: "Type or paste their sides", open: openBlank(blankMatch) },
  { label: "Photographs of pieces", summary: "See where each one goes", open: () => openPhotographs() },
];

const coverStarts: readonly Start[] = [
  { label: "A bitmap", summary: "Paint or upload it", open: openBlank(blankCover) },
  { label: "A LEGO mosaic", summary: "From a photograph, and the plates that you own", open: openBlankMosaic },
];

/** The jobs that have a shelf in the gallery. */
export const jobs = [
  { job: "pack", name: "Pack", summary: "pieces into a board", noun: "packing", starts: packStarts },
  { job: "match", name: "Match", summary: "tiles by their sides", noun: "jigsaw", starts: matchStarts },
  { job: "cover", name: "Cover", summary: "a bitmap with tiles", noun: "cover", starts: coverStarts },
] as const;
