import { useMemo } from "preact/hooks";
import { exported, type Omissions } from "../api";
import { groupBy } from "../group";
import type { Answer, Catalog } from "../model";
import { PasteBox, usePasteBox } from "../paste-box";
import { save, stemOf } from "../shell/save";
import { attempt, workspace } from "../shell/session";
import { FileButton, Panel, SaveButtons } from "../ui";
import { counted, figure, sentence } from "../wording";
import { Swatch } from "./brush";
import { isInventory, type Lego, stockByColor } from "./catalog";
import type { Sources } from "./sources";
import { colorName, tintsOf } from "./tints";

export function LoadButton({ label, sources }: { label: string; sources: Sources }) {
  return <FileButton label={label} accept=".csv,.tsv,.txt,.xml" onFile={(file) => attempt(() => sources.loadFile(file))} />;
}

export function stockInWords(catalog: Catalog): string {
  const colors = stockByColor(catalog);
  const sum = (field: "plates" | "studs") => colors.reduce((total, lot) => total + lot[field], 0);
  return `${counted(sum("plates"), "plate")} in ${counted(colors.length, "colour")}, which cover ${counted(sum("studs"), "stud")}`;
}

/** The ways to load a catalogue or an inventory, and what an inventory holds. */
export function StockPanel({ catalog, lego, sources }: { catalog: Catalog; lego: Lego; sources: Sources }) {
  const pasting = usePasteBox((lines) => sources.loadCatalog(new Blob([lines])));
  const colors = useMemo(() => (isInventory(catalog) ? stockByColor(catalog) : []), [catalog]);
  const tints = useMemo(
    () =>
      tintsOf(
        colors.map(({ color }) => color),
        lego.plate_colors,
      ),
    [colors, lego],
  );
  return (
    <Panel title="Stock">
      {colors.length > 0 ? (
        <p>You have {stockInWords(catalog)}.</p>
      ) : (
        <p class="muted cover-note">Your LEGO from Rebrickable (CSV) or BrickLink (XML), or your own list of sizes and prices.</p>
      )}
      {colors.length > 0 && (
        <ul class="cover-stock" aria-label="Plates in stock, by colour">
          {colors.map(({ color, plates }, n) => (
            <li key={color}>
              {color && <Swatch paint={tints[n] ?? ""} />} {color ? colorName(color) : "Any colour"} <b>{figure(plates)}</b>
            </li>
          ))}
        </ul>
      )}
      {sources.catalogNotes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <div class="cover-offer cover-passed" role="status" tabIndex={0} aria-label="What was passed over">
          {sources.catalogNotes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      )}
      <div class="row">
        <LoadButton label="Load a catalogue or inventory" sources={sources} />
      </div>
      <PasteBox
        {...pasting}
        summary="Paste an inventory"
        label="The list, with its header"
        example={"Part,Color,Quantity\n3024,0,120\n3020,4,16"}
        action="Use as the stock"
      />
    </Panel>
  );
}

const shortLists = [
  ["missing.xml", "Missing plates for BrickLink"],
  ["missing.csv", "Missing plates (CSV)"],
] as const;

/** The plates that a tiling needs past the stock, to read and to order. */
export function Shortage({ answer, short = [], lego }: Pick<Omissions, "short"> & { answer: Answer; lego: Lego }) {
  if (short.length === 0) return null;
  const colors = groupBy(short, ({ color }) => color);
  const tints = tintsOf(
    colors.map(([color]) => color),
    lego.plate_colors,
  );
  const plates = short.reduce((sum, { count }) => sum + count, 0);
  async function download(list: string) {
    const { text, format, title = "" } = await workspace.settled();
    save(await exported(list, { text, format }, answer), `${stemOf(title)}-${list}`);
  }
  return (
    <section class="cover-offer cover-short" aria-label="Missing plates">
      <p>
        <b>{sentence(`you need ${counted(plates, "more plate")}`)}</b>
      </p>
      <ul>
        {colors.map(([color, lots], n) => (
          <li key={color}>
            <Swatch paint={tints[n] ?? ""} /> {color}: {lots.map(({ size, count }) => `${figure(count)} of ${size}`).join(", ")}
          </li>
        ))}
      </ul>
      <div class="row">
        <SaveButtons files={shortLists} onSave={(list) => attempt(() => download(list))} />
      </div>
    </section>
  );
}
