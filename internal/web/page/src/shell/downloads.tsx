import * as api from "../api";
import { Refusal } from "../faults";
import { printsOf } from "../print/offers";
import { usePrinting } from "../print/printing";
import { useChanges } from "../state/observable";
import { answerOffers, type Offer, puzzleOffers } from "../state/offers";
import { standing, wholeAnswer } from "../state/result";
import { sourceOfDrawn } from "../state/version";
import { Menu } from "./menu";
import { save, stemOf } from "./save";
import { attempt, notices, workspace } from "./session";

const extensions: Record<string, string> = { bricklink: "bricklink.xml", rebrickable: "rebrickable.csv", link: "txt" };

const nameFor = (format: string) => `${stemOf(workspace.current.title ?? "")}.${extensions[format] ?? format}`;

/** A picture shows what the board does, with or without an answer. */
export async function downloadAnswer(format: string) {
  const version = await workspace.settled();
  const { upload, result } = version;
  const drawn = standing(result)?.drawn;
  const source = await sourceOfDrawn(version);
  const isPicture = format === "svg" || format === "png";
  const shown = drawn && !result?.hidden ? { ...drawn.answer, moves: undefined, level: undefined } : undefined; // moves would make instructions
  const answer = isPicture ? shown : drawn && wholeAnswer(drawn);
  if (format === "map" && upload && answer) {
    const name = upload.file.name.replace(/(\.[^.]*)?$/, "-boxes$1");
    save(await api.withBoxes(upload.file, upload.options, source, answer), name);
  } else save(await api.exported(format, source, answer), nameFor(format));
}

/** Only the making of a file shows for certain that it keeps within its format's limits. */
function converted(format: string, source: api.Source): Promise<Blob> {
  return api.exported(format, source).catch((error: unknown) => {
    throw error instanceof Refusal
      ? new Error(`this puzzle cannot be saved as ${format.toUpperCase()}: ${error.message}`)
      : error;
  });
}

/** In its own format the puzzle is the text that its answer is about: as it was typed, unless a best fit changed the goal. */
export async function downloadPuzzle(format: string) {
  const version = await workspace.settled();
  const typed = { text: version.text, format: version.format };
  if (format !== typed.format) return save(await converted(format, typed), nameFor(format));
  const { text } = await sourceOfDrawn(version);
  save(new Blob([text]), nameFor(format));
  if (text === typed.text) return;
  const told = "The saved puzzle is written anew with the goal “best”, so that the best fit is an answer to it.";
  notices.show("download", { text: told, until: "edit" });
}

export function Downloads() {
  useChanges(workspace);
  const printing = usePrinting();
  const items = (offers: Offer[], download: (format: string) => Promise<void>) =>
    offers.map(([format, label]) => (
      <button key={format} type="button" onClick={() => attempt(() => download(format))}>
        {label}
      </button>
    ));
  const ofAnswer = items(answerOffers(workspace.current), downloadAnswer);
  return (
    <>
      <Menu label="Download" disabled={workspace.revision === 0}>
        {ofAnswer}
        {printsOf(workspace.current).length > 0 && (
          <button type="button" aria-haspopup="dialog" onClick={printing.open}>
            Print or cut out…
          </button>
        )}
        {ofAnswer.length > 0 && <hr />}
        {items(puzzleOffers(workspace.current), downloadPuzzle)}
      </Menu>
      {printing.dialog}
    </>
  );
}
