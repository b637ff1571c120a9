import * as api from "../api";
import { useChanges } from "../state/observable";
import { standing } from "../state/result";
import { sourceFor } from "../state/version";
import { Menu } from "./menu";
import { save, stemOf } from "./save";
import { attempt, workspace } from "./session";

const answerFormats = { svg: "Picture (SVG)", png: "Picture (PNG)", json: "Answer (JSON)" };
const puzzleFormats = {
  toml: "Puzzle (TOML)",
  xmpuzzle: "BurrTools",
  dlx: "Exact cover (DLX)",
  cnf: "SAT (CNF)",
  lp: "Integer program (LP)",
};
const extensions: Record<string, string> = { bricklink: "bricklink.xml", rebrickable: "rebrickable.csv", link: "txt" };

const nameFor = (format: string) => `${stemOf(workspace.current.title ?? "")}.${extensions[format] ?? format}`;

export async function downloadAnswer(format: string) {
  const version = await workspace.settled();
  const drawn = standing(version.result)?.drawn;
  if (!drawn) throw new Error("there is no answer to download yet; solve the puzzle first");
  save(await api.exported(format, await sourceFor(version, drawn.question), drawn.answer), nameFor(format));
}

/** In its own format the puzzle is saved as it was typed, with its comments and even its faults. */
async function downloadPuzzle(format: string) {
  const { text, format: own } = await workspace.settled();
  save(format === own ? new Blob([text]) : await api.exported(format, { text, format: own }), nameFor(format));
}

export function Downloads() {
  useChanges(workspace);
  const items = (formats: Record<string, string>, download: (format: string) => Promise<void>, disabled: boolean) =>
    Object.entries(formats).map(([format, label]) => (
      <button key={format} type="button" disabled={disabled} onClick={() => attempt(() => download(format))}>
        {label}
      </button>
    ));
  return (
    <Menu label="Download">
      {items(answerFormats, downloadAnswer, !standing(workspace.current.result)?.drawn)}
      <hr />
      {items(puzzleFormats, downloadPuzzle, false)}
    </Menu>
  );
}
