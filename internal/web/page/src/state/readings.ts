// The other ways to read a file, as the server's remedies suggest them.

import type { ReadOptions } from "../api";
import type { Draft, Remedy } from "../model";

type Option = keyof ReadOptions;

/** A control that reads a file again. */
export type Reading =
  | { readonly control: "button"; readonly label: string; readonly options: ReadOptions }
  | { readonly control: "list"; readonly label: string; readonly option: Option; readonly values: readonly string[] }
  | { readonly control: "field"; readonly label: string; readonly option: Option; readonly example: string }
  | { readonly control: "mosaic"; readonly label: string };

const formatNames: Record<string, string> = {
  grid: "a grid",
  bitmap: "a bitmap",
  tiles: "a list of tiles",
  json: "JSON",
  parts: "a list of parts",
};

const button = (label: string, options: ReadOptions): Reading => ({ control: "button", label, options });
const field = (label: string, option: Option, example: string): Reading => ({ control: "field", label, option, example });
const list = (label: string, option: Option, values: readonly string[]): Reading => ({ control: "list", label, option, values });

const bySetting: Record<string, (values: readonly string[]) => Reading[]> = {
  format: (values) =>
    values.every((format) => format in formatNames)
      ? values.map((format) => button(`Read as ${formatNames[format]}`, { format }))
      : [list("Format", "format", values)],
  layer: (values) => [list("Layer", "layer", values)],
  problem: (values) => [list("Problem", "problem", values)],
  goal: ([goal]) => [button(goal === "best" ? "Open for a best fit" : "Ask for any solution", { goal })],
  border: ([border]) => [button("Make the border free", { border })],
  turn: ([turn]) => [button("Forbid turning", { turn })],
  empty: ([empty]) => [
    empty ? button(`Take only ${empty} as no cell`, { empty }) : field("No cell is", "empty", "a colour or a value"),
  ],
  solid: () => [button("Take as one colour", { solid: "true" })],
  "tile-ids": () => [field("Tiles to take", "tile-ids", "1,5-9")],
  sides: () => [field("Order of a tile's sides", "sides", "nesw")],
  mosaic: () => [{ control: "mosaic", label: "Make a mosaic" }],
};

/** A setting that the page has no control for is advice in words alone. */
export function readingsFor({ settings, values = [] }: Remedy): Reading[] {
  return settings.flatMap((setting, i) => bySetting[setting]?.(i === 0 ? values : []) ?? []);
}

/** A list of squares seldom says in which order it gives the sides, and no reader can tell. */
function unsaid(name: string, { puzzle }: Partial<Draft>): Remedy[] {
  return puzzle?.job === "match" && (puzzle.lattice ?? "square") === "square" && /\.txt$/i.test(name)
    ? [{ settings: ["sides"] }]
    : [];
}

/** The readings to offer after a file was read. A list or a field from an earlier try stays, so that its choice can be changed. */
export function readingsAfter(name: string, draft: Partial<Draft>, earlier: readonly Reading[] = []): Reading[] {
  const remedies = [...(draft.fault?.remedy ? [draft.fault.remedy] : []), ...(draft.remedies ?? []), ...unsaid(name, draft)];
  const all = [...earlier.filter((reading) => "option" in reading), ...remedies.flatMap(readingsFor)];
  return [...new Map(all.map((reading) => [reading.label, reading])).values()];
}
